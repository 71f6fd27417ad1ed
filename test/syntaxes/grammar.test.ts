import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OnigScanner, OnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, Registry, parseRawGrammar, type IGrammar } from 'vscode-textmate';
import { parse } from '../../core/template/parse';
import { rowOf } from '../../core/template/template';
import { STYLES } from '../typos';
import { ROWS, withRows } from '../templates';

const GRAMMAR = join(__dirname, '../../syntaxes/jigwin.tmLanguage.json');

describe('the grammar', () => {
  let grammar: IGrammar;

  before(async () => {
    await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
    const registry = new Registry({
      onigLib: Promise.resolve({
        createOnigScanner: (patterns) => new OnigScanner(patterns),
        createOnigString: (text) => new OnigString(text),
      }),
      loadGrammar: async () => parseRawGrammar(readFileSync(GRAMMAR, 'utf8'), GRAMMAR),
    });
    grammar = (await registry.loadGrammar('source.jigwin'))!;
  });

  /** The last line, with each coloured token as `kind‹text›`. */
  function paint(...lines: string[]) {
    const last = lines.pop()!;
    const state = lines.reduce((state, line) => grammar.tokenizeLine(line, state).ruleStack, INITIAL);
    const painted = grammar.tokenizeLine(last, state).tokens.map(({ startIndex, endIndex, scopes }) => {
      const text = last.slice(startIndex, endIndex);
      const scope = scopes.at(-1)!;
      return /^(source|meta|punctuation)/.test(scope) ? text : `${scope.split('.').at(-2)}‹${text}›`;
    });
    return painted.join('');
  }

  const aboveTheRows = {
    'Jigwin piece template version 1.0': 'signature‹Jigwin piece template version 1.0›',
    'Title: Café, 2, 3': 'key‹Title›: title‹Café, 2, 3›',
    'Author:Ann': 'key‹Author›:author‹Ann›',
    'Corners: 1,20, 3 ,4': 'key‹Corners›: corner‹1›,corner‹20›, corner‹3› ,corner‹4›',
    ' corner = 1 2': ' key‹corner› = corner‹1› corner‹2›',
    'Note: corners: see below': 'ignored‹Note: corners: see below›',
    'Size: 1, 2, 3': 'ignored‹Size: 1, 2, 3›',
    '2005, Gray Design': 'ignored‹2005, Gray Design›',
    '12 March 2005': 'ignored‹12 March 2005›',
    '640, 480': 'ignored‹640, 480›',
    '# 1, 0, 0': 'ignored‹# 1, 0, 0›',
    '1, 0.0, -0.5': 'id‹1›, x‹0.0›, y‹-0.5›',
    '0,5,5': 'id‹0›,x‹5›,y‹5›',
    'l, 0, 0': 'id‹l›, x‹0›, y‹0›',
    '1, abc': 'id‹1›, x‹abc›',
  };
  for (const [line, expected] of Object.entries(aboveTheRows)) {
    it(`reads "${line}" before any row`, () => assert.equal(paint('Title: A', line), expected));
  }

  const amongTheRows = {
    '2,0.330000,9.210000,0.000000,1': 'id‹2›,x‹0.330000›,y‹9.210000›ignored‹,0.000000,1›',
    '  007 ,\t.5 ,+5.': '  id‹007› ,\tx‹.5› ,y‹+5.›',
    '2, 5e-1, 1 // tip': 'id‹2›, x‹5e-1›, y‹1›ignored‹ // tip›',
    '2, 0.5': 'id‹2›, x‹0.5›',
    '2, , 0.5': 'id‹2›, , y‹0.5›',
    '2\t0.5\t1': 'id‹2›\tx‹0.5›\ty‹1›',
    '2;0,5;-0,25': 'id‹2›;x‹0,5›;y‹-0,25›',
    'x, 0.5, 1': 'id‹x›, x‹0.5›, y‹1›',
    '# 2, 9, 9': 'ignored‹# 2, 9, 9›',
    'the left ear': 'ignored‹the left ear›',
    'Corners: 1,2': 'key‹Corners›: corner‹1›,corner‹2›',
  };
  for (const [line, expected] of Object.entries(amongTheRows)) {
    it(`reads "${line}" among the rows`, () => assert.equal(paint('1, 0, 0', '', line), expected));
  }

  const rowsAsPeopleWriteThem = [
    ...Object.values(STYLES).flatMap((write) => [write(2, 50, -25), write(2, 8700, 475)]),
    ...['2, 91.53, 60,86', '2, 91,53, 60.86', '2, 91, 60,86', '2,91,53,60,86', '2, 91, 60,0,1', '20.5,4.75'],
    ...['2 0,5 -0,25', '2\t0,5\t-0,25', '2\t1,250.5\t1,300', '2;1.250,5;1.300', '2, 0,5, -0,25 // approx.'],
    ...['0,5;-0,25', '99\t8,375', '0.5 0.25', '-1, 0', '2, 0.5 -0.25', '2 0.5,-0.25', '%2, 0.5, 1'],
    ...['"2, 0.5, -0.25",,', '2,"0,5","-0,25"', '"2","0.5","-0.25"', '2, 0.5, \u22120.25'],
  ];
  for (const line of new Set(rowsAsPeopleWriteThem)) {
    it(`colours as x and y what is read as those in ${JSON.stringify(line)}`, () => {
      const template = parse(withRows([ROWS[0], line, ...ROWS.slice(2)]));
      const { x, y } = rowOf(template, 1);
      const painted = paint(ROWS[0], line).replaceAll('"', '');
      assert.deepEqual(
        ['x', 'y'].map((name) => new RegExp(`${name}‹(.*?)›`).exec(painted)?.[1]),
        [x, y].map(({ start, end }) => template.text.slice(start, end)),
      );
    });
  }

  it('does not backtrack without end on a long line', () => {
    for (const line of [
      '1'.repeat(20_000),
      ' '.repeat(20_000) + 'x',
      '1 '.repeat(10_000),
      '.'.repeat(20_000),
    ]) {
      for (const state of [INITIAL, grammar.tokenizeLine('1, 0, 0', INITIAL).ruleStack]) {
        assert.ok(grammar.tokenizeLine(line, state).tokens.length < 10);
      }
    }
  });
});
