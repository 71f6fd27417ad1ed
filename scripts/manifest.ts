/**
 * npm run manifest: writes the parts of package.json that follow from the lists of actions, rules and
 * importers, and the puzzle file's JSON schema.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { ACTION_GROUPS } from '../core/actions/action';
import { ACTIONS } from '../core/actions/actions';
import { RULES } from '../core/check/rules';
import { puzzleFileSchema } from '../core/jigsaw/puzzle-file';
import { DRAWING_SUFFIXES } from '../import/importers';
import manifest from '../package.json';

const ON_A_TEMPLATE = 'editorLangId == jigwin || activeCustomEditorId == jigwin.preview';
const ON_A_DRAWING = `resourceExtname =~ /^\\.(${DRAWING_SUFFIXES.filter((suffix) => suffix !== 'txt').join('|')})$/i`;

const { commands, menus, configuration } = manifest.contributes;

/** The actions are the commands that the palette shows on a template and nowhere else. */
const listedActions = menus.commandPalette.filter(({ when }) => when === ON_A_TEMPLATE);

function withoutActions<Item extends { command: string }>(items: readonly Item[]): Item[] {
  return items.filter((item) => !listedActions.some(({ command }) => command === item.command));
}

function actionMenu(): object[] {
  return ACTION_GROUPS.flatMap((group, section) =>
    ACTIONS.filter((action) => action.group === group).map(({ id }, index) => ({
      command: `jigwin.${id}`,
      when: 'webviewId == jigwin.preview',
      group: `${section + 1}_${group}@${index + 1}`,
    })),
  );
}

function ruleSettings(): object {
  return Object.fromEntries(
    Object.entries(RULES).map(([code, { level, summary }]) => [
      `jigwin.rules.${code}`,
      {
        type: 'string',
        enum: ['error', 'warning', 'info', 'off'],
        default: level,
        scope: 'resource',
        markdownDescription: summary,
      },
    ]),
  );
}

export function generatedManifest(): object {
  const contributes = {
    ...manifest.contributes,
    commands: [
      ...withoutActions(commands),
      ...ACTIONS.map(({ id, title }) => ({ command: `jigwin.${id}`, title, category: 'Jigwin' })),
    ],
    menus: {
      ...menus,
      commandPalette: [
        ...withoutActions(menus.commandPalette),
        ...ACTIONS.map(({ id }) => ({ command: `jigwin.${id}`, when: ON_A_TEMPLATE })),
      ],
      'explorer/context': menus['explorer/context'].map((item) =>
        item.when.startsWith('resourceExtname =~') ? { ...item, when: ON_A_DRAWING } : item,
      ),
      'webview/context': [...actionMenu(), ...withoutActions(menus['webview/context'])],
    },
    configuration: [configuration[0], { title: 'Rules', properties: ruleSettings() }],
  };
  return { ...manifest, contributes };
}

export function generatedPuzzleSchema(): object {
  // A check that JSON Schema cannot express is left to the puzzle's own editor.
  return toJsonSchema(puzzleFileSchema, { errorMode: 'ignore', typeMode: 'input' });
}

function write(path: string, value: object): void {
  writeFileSync(join(__dirname, '..', path), `${JSON.stringify(value, null, 2)}\n`);
}

if (require.main === module) {
  write('package.json', generatedManifest());
  write('syntaxes/jigsaw.schema.json', generatedPuzzleSchema());
}
