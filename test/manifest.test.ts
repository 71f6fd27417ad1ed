import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contributes } from '../package.json';

const guide = readFileSync(join(__dirname, '../docs/guide.md'), 'utf8').replace(/ +/g, ' ');

describe('the manifest', () => {
  it('has no command or setting that the guide leaves out', () => {
    const commands = contributes.commands.map(({ title, command }) => `| ${title} | \`${command}\` |`);
    const settings = contributes.configuration
      .flatMap(({ properties }) => Object.keys(properties))
      .map((name) => `| \`${name.replace(/(?<=rules\.).*/, '<code>')}\` |`);
    assert.deepEqual(
      [...commands, ...settings].filter((row) => !guide.includes(row)),
      [],
    );
  });

  it('names only its own commands in menus, keys and the walkthrough', () => {
    const named = JSON.stringify(contributes).match(/(?<=command":"|[cC]ommand:)jigwin\.\w+/g);
    assert.deepEqual(new Set(named), new Set(contributes.commands.map(({ command }) => command)));
  });
});
