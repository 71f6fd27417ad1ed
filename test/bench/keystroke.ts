/** From a keystroke to its diagnostics over stdio, beside Microsoft's JSON server on the same numbers. */
import assert from 'node:assert/strict';
import { parse } from '../../core/template/parse';
import { JIGWIN } from '../cli/jigwin';
import { Client, positionAt } from '../server/client';
import { ring } from '../shapes';
import { templateOf } from '../templates';
import { faster, interleavedMedians } from './measure';
import type { Row } from './measure';
import { MEMORY_PROBE, peakMegabytes } from './memory';

const SIZES = [
  { rows: 2_000, reach: faster(3), rounds: 201, warmUp: 50 },
  { rows: 20_000, reach: faster(15), rounds: 61, warmUp: 10 },
  { rows: 200_000, reach: faster(25), rounds: 21, warmUp: 3 },
];
const PEER = 'JSON language server';
const PEER_PATH =
  require.resolve('vscode-langservers-extracted/lib/json-language-server/node/jsonServerMain.js');

async function typist(command: string[], text: string, language: string, place: number) {
  const client = await new Client(['--require', MEMORY_PROBE, ...command]).initialize({
    textDocument: { diagnostic: {} },
  });
  const document = client.open(text, language);
  const start = positionAt(text, place);
  const type = (character: string) => {
    document.send([{ range: { start, end: { ...start, character: start.character + 1 } }, text: character }]);
    return document.diagnostics();
  };
  assert.notDeepEqual(await type('x'), [], `${language} misses a letter in a number`);
  let digit = 0;
  const keystroke = async () => assert.deepEqual(await type(String(++digit % 10)), []);
  return { keystroke, stop: async () => (await client.stop(), peakMegabytes(client.process.pid)) };
}

export async function run(): Promise<Row[]> {
  const table: Row[] = [];
  for (const { rows, reach, ...rounds } of SIZES) {
    const template = templateOf(ring(rows));
    const { points } = parse(template).rows;
    const json = `[\r\n${Array.from({ length: rows }, (_, row) => `[${row + 1}, ${points[2 * row].toFixed(6)}, ${points[2 * row + 1].toFixed(6)}]`).join(',\r\n')}\r\n]\r\n`;
    // The last digit of x in the middle row, so every keystroke leaves a clean file and the shape is checked.
    const placeIn = (text: string) => text.indexOf('.', text.indexOf('\n', text.length / 2)) + 6;
    const ours = await typist([JIGWIN, 'lsp', '--stdio'], template, 'jigwin', placeIn(template));
    const peer = await typist([PEER_PATH, '--stdio'], json, 'json', placeIn(json));
    const times = await interleavedMedians({ ours: ours.keystroke, peer: peer.keystroke }, rounds);
    const size = `${rows.toLocaleString('en')} rows`;
    table.push({
      work: `Keystroke to diagnostics, ${size}`,
      unit: 'ms',
      ours: times.ours,
      peer: { name: PEER, value: times.peer },
      reach,
    });
    const [ourPeak, peerPeak] = [await ours.stop(), await peer.stop()];
    if (rows < 200_000) continue;
    table.push({
      work: `The server's peak memory, ${size}`,
      unit: 'MB',
      ours: ourPeak,
      peer: { name: PEER, value: peerPeak },
      reach: { ratio: 1 / 3, words: 'a third' },
    });
  }
  return table;
}
