/** Random edits and requests, sent to the real server. */
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fragments, intents, spoilt } from '../mutations';
import { Client } from '../server/client';

/** Some lie past their line's end, or the text's. */
const positions = fc.record({ line: fc.nat(24), character: fc.nat(30) });
const inOrder = (a, b) => a.line - b.line || a.character - b.character;
const ranges = fc
  .tuple(positions, fc.nat(2), fc.nat(30))
  .map(([start, lines, character]) => [start, { line: start.line + (lines >> 1), character }].sort(inOrder))
  .map(([start, end]) => ({ start, end }));
const changes = fc.record({
  range: ranges,
  text: fc.array(fragments, { maxLength: 3 }).map((parts) => parts.join('')),
});

const METHODS = [
  'hover',
  'completion',
  'definition',
  'documentHighlight',
  'inlayHint',
  'documentSymbol',
  'foldingRange',
  'formatting',
  'codeAction',
  'diagnostic',
];
const steps = fc.record({
  changes: fc.array(changes, { maxLength: 4 }),
  bottomUp: fc.boolean(),
  method: fc.constantFrom(...METHODS),
  range: ranges,
  intent: intents,
});

export async function fuzzServer(parameters) {
  const client = await new Client().initialize();
  const snapshotOf = async ({ uri }) => ({
    ...(await client.connection.sendRequest('jigwin/snapshot', { uri })),
    version: 0,
  });
  const property = fc.asyncProperty(spoilt, fc.array(steps, { maxLength: 6 }), async (text, script) => {
    const edited = client.open(text);
    for (const { changes, bottomUp, method, range, intent } of script) {
      edited.change(
        ...(bottomUp ? changes.toSorted((a, b) => inOrder(b.range.start, a.range.start)) : changes),
      );
      await edited.ask(method, { range, position: range.start, context: { diagnostics: [] }, options: {} });
      await client.connection.sendRequest('jigwin/edit', {
        uri: edited.uri,
        version: edited.version,
        intent,
      });
    }
    const fresh = client.open(edited.text);
    const rangesOf = async (document) =>
      (await document.diagnostics()).map(({ code, range, message }) => ({ code, range, message }));
    assert.deepEqual(await rangesOf(edited), await rangesOf(fresh));
    assert.deepEqual(await snapshotOf(edited), await snapshotOf(fresh));
    assert.deepEqual(client.logged, []);
    edited.close();
    fresh.close();
  });
  try {
    await fc.assert(property, { timeout: 20_000, ...parameters });
    await client.stop();
  } finally {
    client.process.kill();
  }
}
