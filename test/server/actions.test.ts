import assert from 'node:assert/strict';
import { checkText } from '../../core/check/check';
import { ring } from '../shapes';
import { HEAD, ROWS, sample, templateOf, textOf, withRows } from '../templates';
import { RICH, useClient } from './client';
import { move } from '../intents';

const FIX_ALL = 'source.fixAll.jigwin';
const MISTYPED = sample({ 5: '22, 0.5,‸ -0.25' });
const titles = (actions) => actions.map(({ title }) => title);

describe('code actions', () => {
  const client = useClient(RICH, { changeLanguageCommand: 'pick' });

  async function check(marked, title, expected) {
    const document = client().open(marked);
    const actions = await document.actions();
    const action = actions.find((offered) => offered.title === title);
    assert.ok(action, `offered: ${titles(actions)}`);
    assert.equal(document.after(action.edit), expected);
    return action;
  }

  it('offer a safe fix as preferred, for its diagnostic and version', async () => {
    const { kind, isPreferred, diagnostics, edit } = await check(MISTYPED, 'Renumber the rows', sample());
    assert.deepEqual([kind, isPreferred, diagnostics[0].code], ['quickfix', true, 'id-sequence']);
    assert.equal(edit.documentChanges[0].textDocument.version, 1);
  });

  it('offer one choice for two unknown corners', async () => {
    const actions = await client()
      .open(sample({ 3: 'Corners:‸ 1,3,8,9' }))
      .actions(['quickfix']);
    assert.deepEqual(
      actions.map(({ title, isPreferred, diagnostics }) => [title, isPreferred, diagnostics.length]),
      [['Replace the corners with the best four', false, 2]],
    );
  });

  it('make a template of pasted rows, from where the paste left the cursor', async () => {
    const rows = ['1, 0, 0', '2, 4, 0', '3, 4, 4', '4, 0, 4'];
    await check(
      `${textOf(rows)}‸`,
      'Make these rows a template',
      textOf([HEAD[0], 'Corners: 1,2,3,4', ...rows]),
    );
  });

  it('fix all in the fewest edits', async () => {
    const document = client().open(sample({ 3: 'corners: 1 3 4 6', 5: ['22;0,5;-0,25', ''] }));
    for (const only of [FIX_ALL, 'source.fixAll', 'source']) {
      const [action, ...others] = await document.actions([only]);
      assert.deepEqual([action.kind, others, document.after(action.edit)], [FIX_ALL, [], sample()]);
      assert.ok(
        action.edit.documentChanges[0].edits.every(({ range }) => [2, 4, 5].includes(range.start.line)),
      );
    }
  });

  it('do not fix all in a clean file or a point cloud', async () => {
    for (const text of [sample(), '1 0 0\n3 1 0\n4 1 1\n5 0 1\n'])
      assert.deepEqual(await client().open(text).actions([FIX_ALL]), []);
  });

  it('insert, delete and make a corner', async () => {
    await check(sample({ 9: '6,‸ 0.0, 1.0' }), 'Insert a vertex after vertex 6', `${sample()}7, 0.0, 0.5\n`);
    await check(`${sample()}‸7, 0.0, 0.6\n8, 0.0, 0.3\n‸`, 'Delete 2 vertices', sample());
    await check(
      sample({ 5: `‸${ROWS[1]}` }),
      'Make vertex 2 the top-right corner',
      sample({ 3: 'Corners: 1,2,4,6' }),
    );
  });

  it('say why one cannot run', async () => {
    const actions = await client()
      .open(textOf([HEAD[0], '‸1,0,0', '2,1,0', '3,1,1', '4,0,1']))
      .actions(['refactor']);
    assert.match(actions.find(({ title }) => title === 'Delete vertex 1').disabled.reason, /at least 4/);
  });

  it('leave the edits of a large file until one is picked', async () => {
    const document = client().open(templateOf(ring(3000)).replace(/\n2,.*\r\n/, '\n‸'));
    const [action] = await document.actions(['quickfix']);
    assert.equal(action.edit, undefined);
    const { edit } = await client().connection.sendRequest('codeAction/resolve', action);
    assert.deepEqual(checkText(document.after(edit)).problems, []);
    document.replace('Sample', 'Other');
    await assert.rejects(client().connection.sendRequest('codeAction/resolve', action), { code: -32801 });
  });

  it('leave costly edits until one is picked, even in a small file', async () => {
    const rows = ['1,0,0', '‸2,4.9,0', '3,4.9,-3', '4,5,-3', '5,5,0‸', '6,10,0', '7,10,10', '8,0,10'];
    const document = client().open(withRows(rows, '1,6,7,8'));
    const action = (await document.actions(['quickfix'])).find(({ title }) => title === 'Thicken thin parts');
    assert.equal(action.edit, undefined);
    const { edit } = await client().connection.sendRequest('codeAction/resolve', action);
    assert.deepEqual(checkText(document.after(edit)).problems, []);
  });

  it('show the reason if one that was picked cannot run', async () => {
    const document = client().open(`${templateOf(ring(1500)).replace('\n2,', '\n‸2,')}‸`);
    const action = (await document.actions(['refactor'])).find(({ title }) => title.startsWith('Delete'));
    const shown = client().next('window/showMessage');
    assert.equal((await client().connection.sendRequest('codeAction/resolve', action)).edit, undefined);
    assert.match((await shown).message, /at least 4/);
  });

  it('only offer another language for another kind of file', async () => {
    const document = client().open('ncols 2\nnrows 2\n1,2,3\n2,3,4\n');
    assert.deepEqual(
      (await document.actions()).map(({ command, edit }) => [command.command, command.arguments, edit]),
      [['pick', [document.uri], undefined]],
    );
    assert.deepEqual(await document.ask('formatting', { options: { tabSize: 2, insertSpaces: true } }), []);
  });
});

describe('code actions, for a plain client', () => {
  const client = useClient({
    textDocument: { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } } },
  });

  it('carry unversioned edits, and leave out what cannot run', async () => {
    const document = client().open(MISTYPED);
    const actions = await document.actions();
    assert.ok(
      actions.every(
        ({ edit, disabled, isPreferred }) => edit.changes && !disabled && isPreferred === undefined,
      ),
    );
    assert.equal(document.after(actions[0].edit), sample());
  });
});

describe("the extension's own requests", () => {
  const client = useClient();
  const ask = (name, document, params) =>
    client().connection.sendRequest(`jigwin/${name}`, { uri: document.uri, ...params });

  it('give a snapshot, with the reason if there is nothing to draw', async () => {
    const document = client().open(sample());
    const { title, lines, points, corners, obstacle } = await ask('snapshot', document);
    assert.deepEqual(
      [title, lines, points.length, corners, obstacle],
      ['Sample', [3, 4, 5, 6, 7, 8], 12, [0, 2, 3, 5], null],
    );
    document.replace('-0.25', 'x');
    const broken = await ask('snapshot', document);
    assert.deepEqual(
      [broken.version, broken.points, broken.obstacle.code, broken.obstacle.line],
      [2, null, 'bad-number', 4],
    );
  });

  it('turn an intent into edits, unless the text has moved on', async () => {
    const document = client().open(sample());
    const intent = move(1, 0.5, -0.3);
    assert.equal(
      document.after((await ask('edit', document, { version: 1, intent })).edits),
      sample({ 5: '2, 0.5, -0.3' }),
    );
    document.replace('Sample', 'Other');
    assert.deepEqual(await ask('edit', document, { version: 1, intent }), { kind: 'stale' });
  });

  it('find the vertices of a selection', async () => {
    const document = client().open(sample({ 2: 'Title:‸ Sample', 6: `‸${ROWS[2]}` }));
    assert.deepEqual(await ask('vertices', document, { ranges: [document.selection] }), {
      version: 1,
      vertices: [0, 1],
      count: 6,
    });
  });
});
