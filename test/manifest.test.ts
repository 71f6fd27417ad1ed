import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTION_GROUPS } from '../core/actions/action';
import { ACTIONS } from '../core/actions/actions';
import { contributes } from '../package.json';

const readDoc = (name) => readFileSync(join(__dirname, '../docs', name), 'utf8').replace(/ +/g, ' ');
const guide = readDoc('guide.md');
const commandOf = ({ id }) => `jigwin.${id}`;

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

  it('has each action as a command, in the palette wherever a template is', () => {
    const when = 'editorLangId == jigwin || activeCustomEditorId == jigwin.preview';
    for (const action of ACTIONS) {
      const isIts = ({ command }) => command === commandOf(action);
      assert.equal(contributes.commands.find(isIts)?.title, action.title);
      assert.equal(contributes.menus.commandPalette.find(isIts)?.when, when, action.id);
    }
  });

  it("has the actions in the preview's right-click menu, in their groups and order", () => {
    const expected = ACTION_GROUPS.flatMap((group, section) =>
      ACTIONS.filter((action) => action.group === group).map(
        (action, index) => `${commandOf(action)} ${section + 1}_${group}@${index + 1}`,
      ),
    );
    const items = contributes.menus['webview/context']
      .filter(({ group }) => ACTION_GROUPS.some((name) => group.includes(`_${name}@`)))
      .map(({ command, group }) => `${command} ${group}`);
    assert.deepEqual(items, expected);
  });

  it('has the keys of the shaping actions in their manual', () => {
    const manual = readDoc('shaping.md');
    const rows = ACTIONS.filter(({ group }) => group === 'draw').map(
      (action) =>
        `| ${action.title} | \`${commandOf(action)}\` | ${action.keys ? `${action.keys.label} ` : ''}|`,
    );
    assert.deepEqual(
      rows.filter((row) => !manual.includes(row)),
      [],
    );
  });
});
