import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { distance } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { remarkOn } from '../../../pages/preview/model/wording';
import { SQUARE, template } from '../../editor/harness/templates';
import { areaOf, isMirrored, verticesOf } from './outlines';
import { snapshotOfText, TextRig } from './text-rig';

const HOUSE = template('1,3,4,5', '1, 0, 1 | 2, 2, 0 | 3, 4, 1 | 4, 4, 4 | 5, 0, 4');
const places = (...values: number[]): Point[] =>
  values.flatMap((x, i) => (i % 2 ? [] : { x, y: values[i + 1] }));
const arc = (x: number, y: number, radius: number, from: number, to: number): Point[] =>
  Array.from({ length: 41 }, (_, i) => ((from + ((to - from) * i) / 40) * Math.PI) / 180).map((turn) => ({
    x: x + radius * Math.cos(turn),
    y: y + radius * Math.sin(turn),
  }));
const ROUND = template(
  '26,36,6,16',
  arc(50, 50, 50, 0, 360)
    .slice(0, -1)
    .map(({ x, y }, i) => `${i + 1}, ${x.toFixed(2)}, ${(y + 1e-9).toFixed(2)}`)
    .join(' | '),
);

function using(text: string, ...keys: string[]) {
  const rig = new TextRig(text);
  for (const key of keys) rig.press(key);
  return rig;
}

describe("the pen's curves", () => {
  it('make a circle of four clicks, through the very points', () => {
    const rig = using('', 'b', '2');
    const clicked = places(50, 10, 90, 50, 50, 90, 10, 50);
    for (const { x, y } of [...clicked, clicked[0]]) rig.click(rig.at(x, y));
    const circle = rig.settle();
    assert.ok(
      circle.length <= 56 &&
        circle.every((vertex) => Math.abs(distance(vertex, { x: 50, y: 50 }) - 40) < 0.05),
    );
    assert.ok(clicked.every((point) => circle.some((vertex) => distance(vertex, point) === 0)));
  });

  it('keep a point sharp that is clicked twice, or after C', () => {
    const rig = using('', 'b', '2');
    for (const { x, y } of places(10, 80, 10, 80, 50, 40, 90, 80)) rig.click(rig.at(x, y));
    rig.press('c');
    rig.press('Enter');
    assert.ok(rig.settle().every(({ y }) => y <= 80));
  });

  it('join strokes and clicks into one outline, each an undo step', () => {
    const rig = using('', 'b', '3');
    rig.stroke(arc(50, 50, 40, 180, 360));
    rig.stroke(places(90, 51, 90, 70, 70, 70));
    rig.press('z', { command: true });
    rig.press('1');
    rig.click(rig.at(50, 90));
    rig.press('Enter');
    assert.ok(Math.abs(areaOf(rig.settle()) / (800 * Math.PI + 1600) - 1) < 0.01);
  });

  it('mirror a stroke that overshoots the axis at both ends, and close it', () => {
    const rig = using('', 'b', '3', 'm');
    rig.stroke(arc(50, 50, 40, -110, 110));
    const circle = rig.settle();
    assert.ok(isMirrored(circle, 50) && Math.abs(areaOf(circle) / (1600 * Math.PI) - 1) < 0.01);
  });

  it('take a click on the other half for its reflection', () => {
    const rig = using('', 'b', 'm');
    for (const { x, y } of places(50.5, 10, 80, 30, 10, 90)) rig.click(rig.at(x, y));
    rig.press('Enter');
    assert.deepEqual(rig.intents, [{ kind: 'setOutline', points: [50, 10, 80, 30, 90, 90, 10, 90, 20, 30] }]);
  });

  it('take no more points once a half is back on the axis', () => {
    const rig = using('', 'b', 'm');
    for (const { x, y } of places(50, 10, 90, 50, 50, 90, 80, 80)) rig.click(rig.at(x, y));
    assert.match(rig.warnings[0], /half is complete/);
    rig.press('Enter');
    assert.deepEqual(rig.intents, [{ kind: 'setOutline', points: [50, 10, 90, 50, 50, 90, 10, 50] }]);
  });
});

describe('Redraw', () => {
  it('changes only the stretch between the ends of the stroke, and keeps the corners', () => {
    const rig = using(HOUSE, 'r');
    rig.stroke(arc(2, 4, 1, -15, 195));
    assert.ok(Math.abs(areaOf(rig.settle()) - (14 + Math.PI / 2)) < 0.03);
    assert.deepEqual(verticesOf(rig.text).toSpliced(4, verticesOf(rig.text).length - 5), verticesOf(HOUSE));
    assert.match(rig.text, new RegExp(`Corners: 1,3,4,${verticesOf(rig.text).length}\n`));
  });

  it('says so when a stroke starts off the outline, and waits when it ends there', () => {
    const rig = using(HOUSE, 'r');
    rig.stroke(places(2, 2, 2, 2.5, 2.5, 2.5));
    assert.match(rig.warnings[0], /Start on the outline/);
    rig.stroke(places(1, 4, 1, 3, 2, 3));
    assert.deepEqual(rig.intents, []);
    rig.stroke(places(2, 3, 3, 3, 3, 4));
    assert.ok(Math.abs(areaOf(rig.settle()) - 12) < 0.06);
  });

  it('refuses a line that would cross the outline, and takes the next afresh', () => {
    const rig = using(HOUSE, 'r');
    rig.stroke(places(1, 4, 1, 3, 5, 2, 5, 3, 3, 3, 3, 4));
    assert.deepEqual(rig.intents, []);
    assert.match(rig.warnings[0], /cross itself/);
    rig.stroke(arc(2, 4, 1, 0, 180));
    assert.ok(Math.abs(areaOf(rig.settle()) - (14 + Math.PI / 2)) < 0.03);
  });

  it('starts anew with a stroke that does not carry on from an unfinished one', () => {
    const rig = using(HOUSE, 'r');
    rig.stroke(places(0, 2, 1, 2, 1.5, 2.5));
    rig.stroke(places(3, 2, 3, 3));
    assert.match(rig.warnings[0], /Carry on from the end/);
    rig.stroke(arc(2, 4, 1, 0, 180));
    assert.ok(Math.abs(areaOf(rig.settle()) - (14 + Math.PI / 2)) < 0.03);
  });

  it('keeps Backspace from the template, however often it is pressed', () => {
    const rig = using(HOUSE, 'r', '1', 'n', ' ', 'Backspace', 'Backspace', 'Delete');
    assert.deepEqual(rig.intents, []);
  });

  it('undoes its own points first, and does not bring back a line that was given up', () => {
    const rig = using(HOUSE, 'r', '1', 'n', ' ');
    const undo = () => rig.press('z', { command: true });
    assert.deepEqual([undo(), undo()], [true, false]);
    for (const key of [' ', 'Escape']) rig.press(key);
    assert.deepEqual([undo(), rig.tool('redraw').save().points], [false, []]);
  });

  it('leaves redo to the text once that has changed', () => {
    const rig = using(HOUSE, 'r', '1', 'n', ' ', 'Backspace', 'i');
    rig.settle();
    assert.ok(!rig.press('y', { command: true }));
  });

  it('works by keyboard, and then leaves Ctrl+Z to the text', () => {
    const rig = using(HOUSE, 'r', '1', 'n', ' ', 'n', 'n', ' ');
    assert.ok(!rig.press('z', { command: true }));
    assert.deepEqual(rig.settle(), places(0, 1, 4, 1, 4, 4, 0, 4));
    assert.ok(!rig.press('z', { command: true }));
  });
});

describe('soft drag', () => {
  it('moves the neighbours less the farther they are, and no row beyond the radius', () => {
    const rig = using(ROUND, 'w', 'n');
    rig.input.keyDown({ name: 'ArrowRight', shift: true });
    rig.input.keyUp();
    const before = verticesOf(ROUND);
    const moves = rig.settle().map((vertex, i) => distance(vertex, before[i]));
    assert.ok(moves[0] > moves[1] && moves[1] > 0 && moves[1] === moves[39]);
    assert.ok(moves.slice(3, 38).every((move) => move === 0));
  });

  it('bends a long edge, which has no vertex to follow', () => {
    const rig = using(SQUARE, 'w');
    rig.drag(rig.at(2, 0), rig.at(2, -0.5));
    const bent = rig.settle();
    assert.deepEqual([bent[0], ...bent.slice(-3)], verticesOf(SQUARE));
    assert.ok(bent.length > 12 && Math.abs(Math.min(...bent.map(({ y }) => y)) + 0.5) < 0.01);
  });

  it('leaves no crossing, and says why', () => {
    const rig = using(ROUND, 'w');
    rig.drag(rig.at(100, 50), rig.at(-20, 50));
    assert.deepEqual(rig.intents, []);
    assert.match(rig.warnings[0], /cross itself/);
  });
});

describe('the transform box', () => {
  it('turns the whole piece by any angle, and the view does not turn it back', () => {
    for (const presses of [1, 2, 4, 7, 12]) {
      const rig = using(HOUSE, 'x');
      for (let i = 0; i < presses; i++) rig.input.keyDown({ name: 'e', shift: true });
      rig.input.keyUp();
      const turn = (presses * 15 * Math.PI) / 180;
      assert.ok(distance(rig.settle()[1], { x: 2 + 2 * Math.sin(turn), y: 2 - 2 * Math.cos(turn) }) < 0.01);
      assert.equal(rig.session.stage.transform.symmetry.description, 'left as it is');
      assert.equal(rig.intents.length, 1);
    }
  });

  it('scales by a corner in proportion, about the opposite one', () => {
    const rig = using(HOUSE, 'x');
    rig.drag(rig.at(4, 4, 8, 8), rig.at(3, 1, 8, 8));
    assert.deepEqual(rig.settle(), places(0, 0.5, 1, 0, 2, 0.5, 2, 2, 0, 2));
  });

  it('moves only the selected rows', () => {
    const rig = using(HOUSE, 'x');
    rig.drag(rig.at(-0.5, 3), rig.at(4.5, 4.5));
    rig.drag(rig.at(1, 4), rig.at(1, 5));
    rig.settle();
    assert.equal(rig.text, HOUSE.replace('4, 4, 4', '4, 4, 5').replace('5, 0, 4', '5, 0, 5'));
  });
});

describe("the actions' keys", () => {
  it('run each on the selection, and say what is missing or that nothing changed', () => {
    const rig = using(SQUARE, 'k');
    assert.match(rig.warnings[0], /^Select the vertices/);
    rig.press('u');
    rig.settle();
    assert.match(rig.warnings[1], /thin|nothing to change/);
    for (const name of ['n', 'n']) rig.press(name, { shift: true });
    rig.press('j');
    assert.ok(areaOf(rig.settle()) < 16);
    assert.deepEqual(checkText(rig.text).problems, []);
  });
});

describe('a row that can be read in two ways', () => {
  it('is called a guess over the picture', () => {
    const rig = using(HOUSE);
    const guess = { code: 'bad-number', severity: 'warning', message: '', line: 4, character: 0 } as const;
    rig.input.load({ ...snapshotOfText(HOUSE, 3), guess });
    assert.equal(remarkOn(rig.session), 'The point on line 5 is a guess');
  });
});
