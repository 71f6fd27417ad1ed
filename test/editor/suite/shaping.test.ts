import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, openFile, problemsOf } from '../harness/documents';
import { SQUARE, template } from '../harness/templates';
import { becomes } from '../harness/until';

const run = vscode.commands.executeCommand;
const HOUSE = template('1,3,4,5', '1, 0, 2 | 2, 2, 0 | 3, 4, 2 | 4, 4, 6 | 5, 0, 6');
const WAISTED = template('1,3,4,6', '1, 0, 0 | 2, 50, 49 | 3, 100, 0 | 4, 100, 100 | 5, 50, 51 | 6, 0, 100');
let opened = 0;

/** Opens the text with the given rows, counted from 1, selected. */
async function open(text: string, ...rows: number[]) {
  const editor = await openFile(`shaping-${++opened}.asc`, text);
  if (rows.length > 0) editor.selections = rows.map((row) => new vscode.Selection(row + 2, 0, row + 2, 0));
  return editor.document;
}

describe('a shaping command', () => {
  afterEach(closeAll);

  const cases = [
    { verb: 'smooth', before: HOUSE, shows: /Corners: 1,\d\d/ },
    { verb: 'addTab', before: SQUARE, rows: [1, 2], shows: /Corners: 1,18,19,20[^]*, -1\.189/ },
    { verb: 'addSocket', before: SQUARE, rows: [1], shows: /Corners: 1,18,19,20[^]*, 1\.189/ },
    {
      verb: 'makeSymmetric',
      argument: 'left',
      before: HOUSE.replace('3, 4, 2', '3, 4, 3'),
      shows: /3, 4, 2/,
    },
    { verb: 'rotate', argument: -90, before: SQUARE, shows: /Corners: 2,3,4,1/ },
    { verb: 'thicken', before: WAISTED, shows: /, 48\.\d/ },
  ];
  for (const { verb, rows = [], argument, before, shows } of cases) {
    it(`${verb} is one undo step`, async () => {
      const document = await open(before, ...rows);
      assert.equal(await run(`jigwin.${verb}`, argument), undefined);
      assert.match(document.getText(), shows);
      await run('undo');
      await becomes(() => document.getText(), before);
    });
  }

  it('fixes a thin part as a quick fix', async () => {
    const document = await open(WAISTED, 2);
    await becomes(() => problemsOf(document), ['thin-part']);
    await run('editor.action.codeAction', { kind: 'quickfix', apply: 'first' });
    await becomes(() => problemsOf(document), []);
  });
});
