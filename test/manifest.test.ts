import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTIONS } from '../core/actions/actions';
import manifest from '../package.json';
import { generatedManifest, generatedPuzzleSchema } from '../scripts/manifest';
import puzzleSchema from '../syntaxes/jigsaw.schema.json';

const { contributes } = manifest;
const guide = readFileSync(join(__dirname, '../docs/guide.md'), 'utf8').replace(/ +/g, ' ');

describe('the manifest', () => {
  it('has no command or setting that the guide leaves out, apart from the actions', () => {
    const commands = contributes.commands
      .filter(({ command }) => !ACTIONS.some(({ id }) => command === `jigwin.${id}`))
      .map(({ title, command }) => `| ${title} | \`${command}\` |`);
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

  it('has what follows from the actions, rules and importers: run `npm run manifest`', () => {
    assert.deepEqual(manifest, generatedManifest());
    assert.deepEqual(puzzleSchema, generatedPuzzleSchema());
  });
});
