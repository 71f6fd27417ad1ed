import assert from 'node:assert/strict';
import { distance, vertexAt } from '../../../core/geometry/polygon';
import type { Corners } from '../../../core/template/corners';
import { Rig, snapshotOf, UNIT_SQUARE } from './rig';

const HOUSE = [0, 0, 0.5, -0.3, 1, 0, 1, 1, 0, 1];
const HOUSE_CORNERS: Corners = [0, 2, 3, 4];

/** Of vertices in a row. */
const move = (...moves: [number, number, number][]) => ({
  first: moves[0][0],
  count: moves.length,
  points: moves.flatMap(([, x, y]) => [x, y]),
});
const runsOf = (rig: Rig) => rig.intents.map(({ first, count, points }) => ({ first, count, points }));

describe('dragging vertices', () => {
  it('makes one edit, on the drop, with the decimals that the zoom tells apart', () => {
    const rig = new Rig();
    rig.pull(rig.at(1, 1), { ...rig.at(1.234567, 0.876543), free: true });
    assert.deepEqual(rig.intents, []);
    rig.input.release();
    assert.deepEqual(runsOf(rig), [move([2, 1.235, 0.877])]);
  });

  it('does not jump to a pointer that took hold off centre', () => {
    const rig = new Rig();
    rig.drag(rig.at(1, 1, 4, -3), { ...rig.at(1.25, 1.25, 4, -3), free: true });
    assert.deepEqual(runsOf(rig), [move([2, 1.25, 1.25])]);
  });

  it('holds the scale still and re-cuts the neighbours, until the text has caught up', () => {
    const rig = new Rig();
    const { projection, scene } = rig.session;
    const pointer = { ...rig.at(1.3, 1.2), free: true };
    rig.pull(rig.at(1, 1), pointer);
    rig.input.zoom(2);
    assert.equal(rig.session.projection, projection);
    assert.notDeepEqual(rig.session.scene?.pieces[8].points, scene?.pieces[8].points);
    rig.input.release();
    assert.ok(distance(projection.toScreen(vertexAt(rig.shown.outline.points, 2)), pointer) < 0.5);
    rig.answer([0, 0, 1, 0, 1.3, 1.2, 0, 1]);
    assert.ok(rig.session.projection.pixelsPerUnit < projection.pixelsPerUnit);
    assert.deepEqual(rig.selection, [2]);
  });

  it('shows crossings before the drop', () => {
    const rig = new Rig();
    rig.pull(rig.at(1, 1), rig.at(-0.5, 0.5));
    assert.equal(rig.shown.outline.crossings.length, 2);
  });

  it('follows the pointer in each of the eight turns and mirrorings', () => {
    for (const step of [1, 3]) {
      for (const first of [0, 1, 2, 3]) {
        const [a, b, c, d] = [0, 1, 2, 3].map((slot) => (first + step * slot) % 4);
        const rig = new Rig(UNIT_SQUARE, [a, b, c, d]);
        const pointer = { ...rig.at(1, 1, 30, 14), free: true };
        rig.pull(rig.at(1, 1), pointer);
        const { x, y } = vertexAt(rig.shown.outline.points, 2);
        assert.ok(distance(rig.at(x, y), pointer) < 0.5);

        rig.press('Escape');
        rig.click(rig.at(1, 1));
        rig.input.keyDown({ name: 'ArrowUp', shift: true });
        const nudged = vertexAt(rig.shown.outline.points, 2);
        assert.ok(distance(rig.at(nudged.x, nudged.y), rig.at(1, 1, 0, -10)) < 1e-6);
      }
    }
  });

  it('moves a selection as one, with no binary noise and no loss of decimals', () => {
    const rig = new Rig([0.1, 0.123456, 1, 0, 1, 1, 0, 1]);
    rig.click(rig.at(0.1, 0.123456));
    rig.click({ ...rig.at(1, 0), shift: true });
    rig.drag(rig.at(1, 0), { ...rig.at(1.2, 0.1), free: true });
    assert.deepEqual(runsOf(rig), [move([0, 0.3, 0.223456], [1, 1.2, 0.1])]);
  });

  it('edits nothing after a click, a drag back to the start, or Esc', () => {
    const rig = new Rig();
    rig.click(rig.at(1, 1));
    rig.drag(rig.at(1, 1), rig.at(1, 1, 1, 1));
    rig.pull(rig.at(1, 1), rig.at(2, 2));
    rig.press('Escape');
    rig.input.move(rig.at(2, 1));
    rig.input.release();
    assert.deepEqual(rig.intents, []);
    assert.deepEqual([...rig.shown.outline.points], UNIT_SQUARE);
  });

  it('drops the gesture if the text changes, but not if the same version comes again', () => {
    for (const [version, edits] of [
      [2, 0],
      [1, 1],
    ]) {
      const rig = new Rig();
      rig.pull(rig.at(1, 1), rig.at(1.2, 1.2));
      rig.input.load(snapshotOf(UNIT_SQUARE, [0, 1, 2, 3], version));
      rig.input.move(rig.at(1.3, 1.3));
      rig.input.release();
      assert.equal(rig.intents.length, edits);
    }
  });

  it('goes back to the text, and says why, if the edit is refused', () => {
    const rig = new Rig();
    rig.drag(rig.at(1, 1), rig.at(1.2, 1.2));
    rig.input.finishEdit('This file is read-only.');
    assert.deepEqual([...rig.shown.outline.points], UNIT_SQUARE);
    assert.deepEqual(rig.warnings, ['This file is read-only.']);
  });

  it('only pans while the text cannot be drawn', () => {
    const rig = new Rig();
    const obstacle = { code: 'bad-number', severity: 'error', message: '', line: 3, character: 0 } as const;
    rig.input.load({ ...snapshotOf([], null, 2), points: null, obstacle });
    rig.drag(rig.at(1, 1), rig.at(1.2, 1.2));
    assert.deepEqual(rig.intents, []);
    assert.deepEqual([...rig.shown.outline.points], UNIT_SQUARE);
  });
});

describe('snapping', () => {
  it('takes a grid line that is near', () => {
    const rig = new Rig();
    rig.drag(rig.at(1, 1), rig.at(1.3, 0.7, 2, -2));
    assert.deepEqual(runsOf(rig), [move([2, 1.3, 0.7])]);
  });

  it("takes another vertex's x to its last digit, and shows a guide to it", () => {
    const rig = new Rig([0, 0, 0.4567891, -0.3, 1, 0, 1, 1, 0, 1], HOUSE_CORNERS);
    rig.pull(rig.at(1, 1), rig.at(0.4567891, 1.25, 2));
    assert.deepEqual(rig.shown.guides, [{ x: 0.4567891, y: -0.3 }]);
    rig.input.release();
    assert.deepEqual(runsOf(rig), [move([3, 0.4567891, 1.25])]);
  });

  it('can be turned off', () => {
    const rig = new Rig();
    rig.session.snapping = false;
    rig.drag(rig.at(1, 1), rig.at(1.3, 1, 2, 2));
    assert.deepEqual(runsOf(rig), [move([2, 1.31, 1.01])]);
  });
});

describe('inserting and making corners', () => {
  it('pulls a vertex out of a midpoint, on the closing edge too', () => {
    const rig = new Rig();
    rig.pull(rig.at(0, 0.5), rig.at(-0.2, 0.4));
    assert.deepEqual([...rig.shown.outline.points], [...UNIT_SQUARE, -0.2, 0.4]);
    rig.input.release();
    assert.deepEqual(runsOf(rig), [{ first: 4, count: 0, points: [-0.2, 0.4] }]);
  });

  it('writes no more decimals than the zoom tells apart, when pulled straight out', () => {
    const rig = new Rig([0, 0, 1 / 3, -0.2, 1, 0, 1, 1, 0, 1], HOUSE_CORNERS);
    rig.drag(rig.at(2 / 3, -0.1), rig.at(2 / 3, -0.4));
    assert.deepEqual(runsOf(rig), [{ first: 2, count: 0, points: [0.667, -0.4] }]);
  });

  it('keeps the corners on their points meanwhile, and selects the new vertex', () => {
    const rig = new Rig();
    rig.drag(rig.at(0.5, 0), rig.at(0.5, -0.3));
    assert.deepEqual(rig.shown.outline.corners, HOUSE_CORNERS);
    rig.answer(HOUSE, HOUSE_CORNERS);
    assert.deepEqual(rig.selection, [1]);
  });

  it('makes a corner of the vertex that a label is dropped on, and of nothing else', () => {
    const rig = new Rig(HOUSE, HOUSE_CORNERS);
    const label = rig.at(0, 0, -30, -15);
    rig.drag(label, rig.at(0.5, 0.5));
    assert.deepEqual(rig.intents, []);
    rig.pull(label, rig.at(0.5, -0.3, 5, 5));
    assert.deepEqual(rig.shown.outline.corners, [1, 2, 3, 4]);
    rig.input.release();
    assert.deepEqual(rig.intents, [
      { kind: 'replace', first: 5, count: 0, points: [], corners: [1, 2, 3, 4] },
    ]);
  });
});

describe('selecting', () => {
  it('adds and removes with Shift, boxes with Shift-drag, and clears with a click beside', () => {
    const rig = new Rig();
    rig.click(rig.at(0, 0));
    rig.drag({ ...rig.at(0.8, -0.4), shift: true }, rig.at(1.2, 1.2));
    assert.deepEqual(rig.selection, [0, 1, 2]);
    rig.click({ ...rig.at(1, 0), shift: true });
    assert.deepEqual(rig.selection, [0, 2]);
    rig.click(rig.at(0.5, 0.5));
    assert.deepEqual(rig.selection, []);
  });

  it("reveals a click's row, but does not echo the text's cursor", () => {
    const rig = new Rig();
    rig.click(rig.at(1, 0));
    assert.deepEqual(rig.posted.at(-1), { type: 'selection', version: 1, vertices: [1], reveal: true });
    rig.session.followCursor(1, [2, 3]);
    assert.deepEqual(rig.posted.at(-1), { type: 'selection', version: 1, vertices: [2, 3], reveal: false });
    rig.session.followCursor(0, [0]);
    assert.deepEqual(rig.selection, [2, 3]);
  });

  it('stays on the same points when an edit elsewhere renumbers them', () => {
    const rig = new Rig(HOUSE, HOUSE_CORNERS);
    rig.session.followCursor(1, [1, 3]);
    rig.input.load(snapshotOf(UNIT_SQUARE, [0, 1, 2, 3], 2));
    assert.deepEqual(rig.selection, [2]);
  });

  it('aims a context menu at its vertex, keeping a selection that holds it', () => {
    const rig = new Rig();
    rig.session.followCursor(1, [0, 1]);
    rig.input.openMenu(rig.at(1, 0));
    assert.deepEqual(rig.selection, [0, 1]);
    rig.input.openMenu(rig.at(1, 1));
    assert.deepEqual(rig.selection, [2]);
  });
});

describe('the keyboard', () => {
  it('walks round the outline, and extends with Shift', () => {
    const rig = new Rig();
    for (const name of ['n', 'p']) rig.press(name);
    assert.deepEqual(rig.selection, [3]);
    rig.press('n', { shift: true });
    assert.deepEqual(rig.selection, [3, 0]);
    rig.press('a', { command: true });
    assert.deepEqual(rig.selection, [0, 1, 2, 3]);
  });

  it('inserts, deletes and makes corners', () => {
    const intents = ['i', 'Delete', '3'].flatMap((name) => {
      const rig = new Rig(HOUSE, HOUSE_CORNERS);
      for (const key of ['n', 'n', name]) rig.press(key);
      return rig.intents;
    });
    assert.deepEqual(
      intents.map(({ id, selection, answer }) => `${id} ${selection} ${answer}`),
      ['insertVertex 1 0', 'deleteVertices 1 0', 'makeCorner 1 2'],
    );
  });

  it('makes one edit of a held arrow key', () => {
    const rig = new Rig();
    rig.press('n');
    for (let repeat = 0; repeat < 7; repeat++) rig.input.keyDown({ name: 'ArrowLeft' });
    rig.input.keyUp();
    assert.deepEqual(runsOf(rig), [move([0, -0.035, 0])]);
  });

  it('loses no key that comes before the last edit is answered', () => {
    const rig = new Rig();
    for (const name of ['n', 'ArrowRight', 'ArrowDown', 'i']) assert.ok(rig.press(name));
    rig.answer([0.005, 0, 1, 0, 1, 1, 0, 1]);
    rig.answer([0.005, 0.005, 1, 0, 1, 1, 0, 1]);
    assert.deepEqual(runsOf(rig).slice(0, 2), [move([0, 0.005, 0]), move([0, 0.005, 0.005])]);
    assert.equal(rig.intents[2].id, 'insertVertex');
  });

  it('gives up a drag on Ctrl+Z, and leaves the text alone', () => {
    const rig = new Rig();
    rig.pull(rig.at(1, 1), rig.at(1.2, 1.2));
    assert.ok(rig.press('Backspace') && rig.press('z', { command: true }));
    rig.input.release();
    assert.deepEqual([rig.intents, [...rig.shown.outline.points]], [[], UNIT_SQUARE]);
  });

  it('leaves undo, save and Tab to the editor', () => {
    const rig = new Rig();
    rig.press('n');
    assert.ok(!rig.press('z', { command: true }) && !rig.press('s', { command: true }) && !rig.press('Tab'));
  });
});
