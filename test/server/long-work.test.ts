import assert from 'node:assert/strict';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { checkText } from '../../core/check/check';
import { HARD_FILES } from '../hard-files';
import { ring } from '../shapes';
import { templateOf } from '../templates';
import { useClient } from './client';
import { action } from '../intents';

const FIX_ALL = { context: { diagnostics: [], only: ['source.fixAll'] } };
const AT_A_ROW = { position: { line: 3, character: 1 } };

describe('work on a large file', () => {
  const client = useClient();
  const edit = ({ uri, version }, intent) =>
    client().connection.sendRequest('jigwin/edit', { uri, version, intent });

  /** Fix All is under way once a hover that was asked after it has its answer. */
  async function startFixAll(...token) {
    const document = client().open(HARD_FILES['an error on every row'](8_000));
    await document.diagnostics();
    const fixing = document.ask('codeAction', FIX_ALL, ...token);
    const hover = document.ask('hover', AT_A_ROW);
    assert.match((await Promise.race([fixing, hover])).contents.value, /Vertex 1 /);
    return { document, fixing };
  }

  it('lets a hover pass, and stops when it is cancelled', async () => {
    const source = new CancellationTokenSource();
    const { fixing } = await startFixAll(source.token);
    source.cancel();
    await assert.rejects(fixing, { code: LSPErrorCodes.RequestCancelled });
  });

  it('stops when the text changes, or the file is closed', async () => {
    for (const outdate of [
      (document) => document.replace('Sample', 'Other'),
      (document) => document.close(),
    ]) {
      const { document, fixing } = await startFixAll();
      outdate(document);
      await assert.rejects(fixing, { code: LSPErrorCodes.ContentModified });
    }
  });

  it('answers for the text and the settings of its own request, with others under way', async () => {
    const clean = templateOf(ring(3000));
    const faulty = clean.replace('\n2,', '\n22,').replace('Title', 'title');
    const repaired = async (document) => document.after((await document.ask('codeAction', FIX_ALL))[0].edit);
    const first = client().open(faulty);
    await first.diagnostics();
    client().settings = { rules: { 'key-spelling': 'off' } };
    const second = client().open(faulty);
    const fixes = await Promise.all([repaired(first), repaired(second)]);
    client().settings = {};
    assert.deepEqual(fixes, [clean, clean.replace('Title', 'title')]);
    second.replace('Sample', 'Other');
    assert.equal(await repaired(second), clean.replace('Title: Sample', 'title: Other'));
  });

  it('gives an intent its edits, its refusal, or the word that it is stale', async () => {
    const document = client().open(templateOf(ring(3000)));
    const { edits } = await edit(document, action('simplify', [], 50));
    assert.equal(checkText(document.after(edits)).template.rows.count, 50);
    const vertices = Array.from({ length: 2999 }, (_, vertex) => vertex);
    assert.match((await edit(document, action('deleteVertices', vertices))).reason, /at least 4/);
    const larger = client().open(HARD_FILES.star(8_000));
    const overtaken = edit(larger, action('simplify', [], 50));
    larger.replace('Sample', 'Other');
    assert.deepEqual(await overtaken, { kind: 'stale' });
    assert.deepEqual(client().logged, []);
  });
});
