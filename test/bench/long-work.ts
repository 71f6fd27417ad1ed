/** What the server does for others while it works on 200,000 rows, and what a cancelled job still costs. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CancellationTokenSource } from 'vscode-languageserver';
import { JIGWIN } from '../cli/jigwin';
import { HARD_FILES } from '../hard-files';
import { Client } from '../server/client';
import { median } from './measure';
import type { Row } from './measure';
import { action } from '../intents';

const PROCESSOR_PROBE = join(__dirname, 'processor-probe.cjs');
const ROWS = 200_000;
const BETWEEN_HOVERS = 20;
const CANCEL_AFTER = 200;
const ALLOWANCE = 100;
const AT_A_ROW = { position: { line: 1000, character: 1 } };

const FAULTY = HARD_FILES['an error on every row'](ROWS);

const fixAll = (_client, document, ...token) =>
  document.ask('codeAction', { context: { diagnostics: [], only: ['source.fixAll'] } }, ...token);

const JOBS = {
  'Fix All': {
    text: FAULTY,
    run: async (client, document) => assert.ok((await fixAll(client, document))[0].edit),
  },
  Simplify: {
    text: HARD_FILES.star(ROWS),
    run: async ({ connection }, { uri, version }) => {
      const intent = action('simplify', [], 100);
      assert.equal((await connection.sendRequest('jigwin/edit', { uri, version, intent })).kind, 'edits');
    },
  },
  'code actions, listed and one resolved': {
    text: FAULTY,
    run: async ({ connection }, document) => {
      const range = { start: { line: 3, character: 0 }, end: { line: ROWS, character: 0 } };
      const actions = await document.ask('codeAction', { range, context: { diagnostics: [] } });
      const picked = actions.find(({ title }) => title === 'Apply all safe fixes');
      assert.ok((await connection.sendRequest('codeAction/resolve', picked)).edit);
    },
  },
};

async function openChecked(text: string) {
  const client = await new Client(['--require', PROCESSOR_PROBE, JIGWIN, 'lsp', '--stdio']).initialize();
  const document = client.open(text);
  await document.diagnostics();
  return { client, document };
}

async function hoverTimes(document, goesOn: (count: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goesOn(times.length)) {
    const start = performance.now();
    assert.ok(await document.ask('hover', AT_A_ROW));
    times.push(performance.now() - start);
    await pause(BETWEEN_HOVERS);
  }
  return times;
}

async function hoverDuring(name: string, { text, run }): Promise<Row> {
  const { client, document } = await openChecked(text);
  const idle = median(await hoverTimes(document, (count) => count < 21));
  let isRunning = true;
  const job = run(client, document).finally(() => (isRunning = false));
  const [busy] = await Promise.all([hoverTimes(document, () => isRunning), job]);
  await client.stop();
  return {
    work: `The slowest hover during ${name}, 200,000 rows`,
    unit: 'ms',
    ours: Math.max(...busy),
    peer: { name: 'An idle hover', value: idle },
    reach: { ratio: 2 + ALLOWANCE / idle, words: `within 2× plus ${ALLOWANCE} ms` },
  };
}

/** All the processor time of a server that opens the faulty file and is then put to this use. */
async function costOf(use: (client, document) => unknown): Promise<number> {
  const { client, document } = await openChecked(FAULTY);
  await use(client, document);
  await client.stop();
  return Number(
    readFileSync(join(__dirname, '../../out/bench/processor', String(client.process.pid)), 'utf8'),
  );
}

async function unwantedWork(): Promise<Row[]> {
  let duration = 0;
  const finished = await costOf(async (client, document) => {
    const start = performance.now();
    await fixAll(client, document);
    duration = performance.now() - start;
  });
  const ends = {
    cancelled: (_document, source) => source.cancel(),
    'outdated by a keystroke': (document) => document.replace('Sample', 'Samples'),
  };
  const rows: Row[] = [];
  for (const [name, end] of Object.entries(ends)) {
    const cost = await costOf(async (client, document) => {
      const source = new CancellationTokenSource();
      const refused = assert.rejects(fixAll(client, document, source.token));
      await pause(CANCEL_AFTER);
      end(document, source);
      // As long as the job would take, were it still running.
      await Promise.all([refused, pause(duration)]);
    });
    rows.push({
      work: `Processor time of opening, and Fix All ${name} after ${CANCEL_AFTER} ms`,
      unit: 'ms',
      ours: cost,
      peer: { name: 'Run to its end', value: finished },
      reach: { ratio: 1 / 2, words: 'a half' },
    });
  }
  return rows;
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, job] of Object.entries(JOBS)) rows.push(await hoverDuring(name, job));
  return [...rows, ...(await unwantedWork())];
}
