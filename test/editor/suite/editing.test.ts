import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, openFile, problemsOf } from '../harness/documents';
import { MISNUMBERED, PGP, SQUARE, template } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

const run = vscode.commands.executeCommand;
const HOUSE = template('1,3,4,5', '1, 0, 2 | 2, 2, 0 | 3, 4, 2 | 4, 4, 6 | 5, 0, 6');
let opened = 0;

/** Opens the text with the given rows, counted from 1, selected. */
async function open(text: string, ...rows: number[]) {
  const editor = await openFile(`editing-${++opened}.asc`, text);
  if (rows.length > 0) editor.selections = rows.map((row) => new vscode.Selection(row + 2, 0, row + 2, 0));
  return editor.document;
}

async function expectOneUndoStep(document: vscode.TextDocument, before: string, after: string) {
  await becomes(() => document.getText(), after);
  await run('undo');
  await becomes(() => document.getText(), before);
}

function actionsAt({ uri }: vscode.TextDocument, line: number, kind?: string) {
  return run<vscode.CodeAction[]>(
    'vscode.executeCodeActionProvider',
    uri,
    new vscode.Range(line, 0, line, 0),
    kind,
    20,
  );
}

describe('a refactoring command', () => {
  afterEach(closeAll);

  const cases = [
    {
      verb: 'insertVertex',
      rows: [3],
      after: template('1,3,5,6', '1, 0, 2 | 2, 2, 0 | 3, 4, 2 | 4, 4, 4 | 5, 4, 6 | 6, 0, 6'),
    },
    {
      verb: 'deleteVertices',
      rows: [2],
      after: template('1,2,3,4', '1, 0, 2 | 2, 4, 2 | 3, 4, 6 | 4, 0, 6'),
    },
    { verb: 'makeCorner', rows: [2], argument: 'top-right', after: HOUSE.replace('1,3,4,5', '1,2,4,5') },
    { verb: 'pickCorners', before: SQUARE.replace('1,2,3,4', '1,1,3,4'), after: SQUARE },
    {
      verb: 'startAtTopLeft',
      before: template('2,3,4,1', '1, 0, 4 | 2, 0, 0 | 3, 4, 0 | 4, 4, 4'),
      after: SQUARE,
    },
    { verb: 'reverse', after: template('5,3,2,1', '1, 0, 6 | 2, 4, 6 | 3, 4, 2 | 4, 2, 0 | 5, 0, 2') },
    {
      verb: 'flipHorizontally',
      before: HOUSE.replace('2, 2, 0', '2, 1, 0'),
      after: template('3,5,1,2', '1, 4, 6 | 2, 0, 6 | 3, 0, 2 | 4, 3, 0 | 5, 4, 2'),
    },
    { verb: 'flipVertically', after: template('1,2,3,5', '1, 0, 0 | 2, 4, 0 | 3, 4, 4 | 4, 2, 6 | 5, 0, 4') },
    { verb: 'turn', after: template('5,1,3,4', '1, 4, 0 | 2, 6, 2 | 3, 4, 4 | 4, 0, 4 | 5, 0, 0') },
    {
      verb: 'normalize',
      before: SQUARE,
      after: template('1,2,3,4', '1, 0, 0 | 2, 1, 0 | 3, 1, 1 | 4, 0, 1'),
    },
    {
      verb: 'round',
      argument: 1,
      before: HOUSE.replace('2, 2, 0', '2, 2.26, 0'),
      after: HOUSE.replace('2, 2, 0', '2, 2.3, 0'),
    },
    { verb: 'simplify', argument: 4, after: template('1,2,3,4', '1, 0, 2 | 2, 4, 2 | 3, 4, 6 | 4, 0, 6') },
  ];
  for (const { verb, rows = [], argument, before = HOUSE, after } of cases) {
    it(`${verb} is one undo step`, async () => {
      const document = await open(before, ...rows);
      assert.equal(await run(`jigwin.${verb}`, argument), undefined);
      assert.equal(document.getText(), after);
      await expectOneUndoStep(document, before, after);
    });
  }

  it('sees the result of the one before, however fast they come', async () => {
    const document = await open(HOUSE, 3);
    const refusals = await Promise.all([1, 2, 3].map(() => run('jigwin.insertVertex')));
    assert.deepEqual(refusals, [undefined, undefined, undefined]);
    assert.equal(document.lineAt(2).text, 'Corners: 1,3,7,8');
  });

  it('says why it cannot run, and changes nothing', async () => {
    assert.equal(await run('jigwin.reverse'), 'Open a piece template first.');
    const square = await open(SQUARE);
    assert.match(await run('jigwin.insertVertex'), /^Select the vertices first/);
    vscode.window.activeTextEditor!.selection = new vscode.Selection(3, 0, 4, 1);
    assert.match(await run('jigwin.makeCorner', 'top-left'), /^Select one vertex first/);
    assert.match(await run('jigwin.deleteVertices'), /at least 4 vertices/);
    const key = await open(PGP);
    assert.match(await run('jigwin.reverse'), /template/);
    assert.deepEqual([square.isDirty, key.isDirty], [false, false]);
  });

  it('is a code action too, for the first three', async () => {
    const document = await open(HOUSE);
    const titles = await eventually(async () => {
      const actions = await actionsAt(document, 4, 'refactor');
      assert.ok(actions.length > 0 && actions.every(({ edit }) => edit));
      return actions.map(({ title }) => title).join('\n');
    });
    for (const words of [/insert/i, /delete/i, /corner/i]) assert.match(titles, words);
  });
});

describe('mending a template', () => {
  afterEach(closeAll);

  it('by a quick fix is one undo step', async () => {
    const before = template('1,4,5,6', '1, 0, 2 | 3, 2, 0 | 4, 4, 2 | 5, 4, 6 | 6, 0, 6');
    const document = await open(before, 2);
    await becomes(() => problemsOf(document), ['id-sequence']);
    await run('editor.action.codeAction', { kind: 'quickfix', preferred: true, apply: 'first' });
    await expectOneUndoStep(document, before, HOUSE);
  });

  it('on save applies every safe fix, as one undo step', async () => {
    const settings = vscode.workspace.getConfiguration('editor');
    await settings.update('codeActionsOnSave', { 'source.fixAll.jigwin': 'explicit' }, true);
    try {
      const before = `${MISNUMBERED.replace('Corners', 'corners').replace('3, 4, 4', '3; 4; 4')}\n\n`;
      const document = await open(before);
      await becomes(() => problemsOf(document).length, 4);
      await run('workbench.action.files.save');
      await becomes(async () => String(await vscode.workspace.fs.readFile(document.uri)), SQUARE);
      await expectOneUndoStep(document, before, SQUARE);
    } finally {
      await settings.update('codeActionsOnSave', undefined, true);
    }
  });

  it('by Format Document lines the columns up, as one undo step', async () => {
    const before = template('1,2,3,4', '1,0,0 | 2,40,0 | 3,40,40 | 4,0,40');
    const document = await open(before);
    await eventually(async () =>
      assert.ok(await run('vscode.executeFormatDocumentProvider', document.uri, {})),
    );
    await run('editor.action.formatDocument');
    await expectOneUndoStep(
      document,
      before,
      template('1,2,3,4', '1,  0,  0 | 2, 40,  0 | 3, 40, 40 | 4,  0, 40'),
    );
  });
});
