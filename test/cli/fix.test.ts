import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { fixAll } from '../../core/check/fix';
import { parse } from '../../core/template/parse';
import { fixable } from '../mutations';
import { sample, withRows } from '../templates';
import { folderWith, jigwin } from './jigwin';

const FAULTY = sample({ 5: ['22, 0.5, -0.25', ''] });

function run(args, text) {
  const cwd = folderWith({ 'a.asc': text });
  const file = join(cwd, 'a.asc');
  const { ino } = statSync(file);
  return {
    ...jigwin([...args, 'a.asc'], { cwd }),
    text: readFileSync(file, 'latin1'),
    written: statSync(file).ino !== ino,
  };
}

describe('jigwin fix', () => {
  it('fixes a file and says how', () => {
    const { status, stdout, text } = run(['fix'], FAULTY);
    assert.deepEqual([status, text], [0, sample()]);
    assert.equal(
      stdout,
      'a.asc: fixed id-sequence: Renumber the rows\na.asc: fixed stray-line: Remove the blank line\n',
    );
  });

  it('says what is left for a person, and exits 1', () => {
    const { status, stdout, text } = run(['fix'], FAULTY.replace('0.75', 'abc'));
    assert.deepEqual([status, text], [1, sample().replace('0.75', 'abc')]);
    assert.match(stdout, /1 problem is left for you\.\na\.asc:8:9: error bad-number/);
  });

  it('does not write a clean file, another kind, or one that may be', () => {
    for (const text of [sample(), '-----BEGIN PGP MESSAGE-----\n1;2;3\n', '1 0 0\n3 1 0\n']) {
      assert.equal(run(['fix'], text).written, false);
    }
  });

  it('filters standard input', () => {
    const { stdout, stderr } = jigwin(['fix', '-'], { input: FAULTY });
    assert.equal(stdout, sample());
    assert.match(stderr, /fixed id-sequence/);
  });

  it('with --dry-run, writes nothing and shows a diff that applies', () => {
    const texts = fc
      .sample(fixable, { seed: 1, numRuns: 90 })
      .filter(({ lineBreak, text }) => lineBreak !== '\r' && !text.includes('\x1a'));
    const cwd = folderWith(Object.fromEntries(texts.map(({ text }, index) => [`${1000 + index}.asc`, text])));
    const diffs = jigwin(['fix', '--dry-run', '.'], { cwd }).stdout.match(/^--- .*?(?=^\d+\.asc: )/gms);
    assert.equal(diffs.length, texts.length);
    texts.forEach(({ text }, index) => {
      assert.equal(readFileSync(join(cwd, `${1000 + index}.asc`), 'utf8'), text);
      assert.equal(
        applyPatch(text, diffs[index], { autoConvertLineEndings: false }),
        fixAll(parse(text)).text,
      );
    });
  });
});

describe('jigwin format', () => {
  const [ragged, lined] = [
    ['1,0,0', '2,10,0'],
    ['1,  0, 0', '2, 10, 0'],
  ].map((rows) => withRows(rows).replace('Sample', 'Café'));

  it('lines the columns up and keeps the encoding', () => {
    const { status, text } = run(['format'], Buffer.from(ragged, 'latin1'));
    assert.deepEqual([status, text], [0, lined]);
  });

  it('with --check, writes nothing and exits 1 if it would', () => {
    const results = [ragged, lined].map((text) => run(['format', '--check'], text));
    assert.deepEqual(
      results.map(({ status, written }) => [status, written]),
      [
        [1, false],
        [0, false],
      ],
    );
  });

  it('filters standard input', () => assert.equal(jigwin(['format', '-'], { input: ragged }).stdout, lined));
});
