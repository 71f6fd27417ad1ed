import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Coordinate from 'jsts/org/locationtech/jts/geom/Coordinate.js';
import OverlayOp from 'jsts/org/locationtech/jts/operation/overlay/OverlayOp.js';
import { editsFor } from '../../../core/actions/intent';
import { format } from '../../../core/edit/format';
import { thicken } from '../../../core/edit/shaping/thicken';
import { applyEdits } from '../../../core/edit/text-edit';
import { withBestCorners } from '../../../core/puzzle/best-corners';
import { seededRandom } from '../../../core/puzzle/random';
import { parse } from '../../../core/template/parse';
import { writeTemplate } from '../../../core/template/write';
import { isSimple, pairs, toLineString } from '../../oracle';
import { comb } from '../../shapes';
import { narrowestOnBoard } from '../../sturdiness';
import { problemsIn, templateOf } from '../../templates';
import { SQUARE, randomPoints } from '../puzzle/outlines';
import { slotted, waisted } from '../puzzle/thin-outlines';
import { action } from '../../intents';

const HEART = [52, 25, 68, 8, 88, 10, 98, 32, 85, 60, 48, 95, 15, 62, 2, 35, 10, 12, 32, 6];

const textOf = (outline) => writeTemplate({ title: 'Sample', ...outline }, '\n');
const drawn = (points) => templateOf(Float64Array.from(points));
const polar = (count, radiusAt) =>
  drawn(
    Array.from({ length: count }, (_, i) =>
      [Math.cos, Math.sin].map((along) => radiusAt(i) * along((2 * Math.PI * i) / count)),
    ).flat(),
  );

/** A template's text, with its shape as jsts sees it. */
function read(text) {
  const { rows, corners } = parse(text);
  const line = toLineString(rows.points);
  const polygon = line.getFactory().createPolygon(line.getCoordinates());
  const vertices = pairs(rows.points);
  const cornerPoints = corners.map((vertex) => vertices[vertex]);
  return { text, points: rows.points, corners, vertices, cornerPoints, polygon, area: polygon.getArea() };
}

function after(text, intent) {
  const outcome = editsFor(parse(text), intent);
  assert.equal(outcome.reason, undefined);
  return read(applyEdits(text, outcome.edits));
}

const refusal = (text, intent) => editsFor(parse(text), intent).reason;
const areaOutside = (a, b) => OverlayOp.difference(a.polygon, b.polygon).getArea();
const has = ({ vertices }, [x, y]) => vertices.some((other) => other[0] === x && other[1] === y);

function sharpestTurn({ vertices }) {
  const headings = vertices.map(([x, y], i) =>
    Math.atan2(y - vertices.at(i - 1)[1], x - vertices.at(i - 1)[0]),
  );
  return (
    (Math.max(...headings.map((heading, i) => Math.acos(Math.cos(heading - headings.at(i - 1))))) * 180) /
    Math.PI
  );
}

let randomPieces;

/** Half of them run anticlockwise. */
function makeRandomPieces() {
  return Array.from({ length: 40 }, (_, seed) => seed).flatMap((seed) => {
    const piece = withBestCorners(randomPoints(seed).map(Math.round));
    if (!piece || !isSimple(piece.points)) return [];
    return { seed, before: seed % 4 < 2 ? read(textOf(piece)) : after(textOf(piece), action('reverse')) };
  });
}

/** What the intent does not refuse must be a simple, aligned template with nothing new wrong, and pass `check`. */
function onRandomOutlines(intentFor, check, leastDone = 25) {
  let done = 0;
  for (const { seed, before } of (randomPieces ??= makeRandomPieces())) {
    const intent = intentFor(seededRandom(seed), before.vertices.length);
    const outcome = editsFor(parse(before.text), intent);
    if (outcome.kind === 'refused') continue;
    const result = read(applyEdits(before.text, outcome.edits));
    const note = `seed ${seed}`;
    assert.ok(isSimple(result.points), note);
    assert.deepEqual(format(parse(result.text)), [], note);
    assert.deepEqual(problemsIn(result.text, { 'thin-part': 'off', winding: 'off' }), [], note);
    check(before, result, intent, note);
    done++;
  }
  assert.ok(done >= leastDone, `only ${done} were done`);
}

function runOf(random, count, length) {
  const first = Math.floor(random() * count);
  return Array.from({ length }, (_, i) => (first + i) % count).sort((a, b) => a - b);
}

function assertOthersStay(before, result, { selection }, note) {
  const lost = before.vertices.filter((point, vertex) => !selection.includes(vertex) && !has(result, point));
  assert.deepEqual(lost, [], note);
}

describe('Smooth', () => {
  const whole = action('smooth', []);

  it('makes a circle of an octagon', () => {
    const { vertices } = after(
      polar(8, () => 50),
      whole,
    );
    assert.ok(vertices.length >= 24 && vertices.length <= 80, `${vertices.length} vertices`);
    for (const [x, y] of vertices) assert.ok(Math.abs(Math.hypot(x, y) - 50) < 0.2);
  });

  it('levels a zigzag', () => {
    const zigzag = polar(60, (i) => 50 + 4 * (i % 2));
    assert.ok(sharpestTurn(read(zigzag)) > 70);
    const turn = sharpestTurn(after(zigzag, whole));
    assert.ok(turn < 25, `${turn}°`);
  });

  it('does not shrink a piece, however often it is used', () => {
    const once = after(drawn(HEART), whole);
    let { text } = once;
    for (let i = 0; i < 10; i++) text = applyEdits(text, editsFor(parse(text), whole).edits ?? []);
    assert.ok(Math.abs(read(text).area / once.area - 1) < 0.005);
  });

  it('leaves a square as it is, and says why', () => {
    assert.match(refusal(textOf(SQUARE), whole), /smooth already/);
  });

  it('keeps the area and the corners of any outline', () =>
    onRandomOutlines(
      () => whole,
      (before, result, _, note) => {
        assert.deepEqual(result.cornerPoints, before.cornerPoints, note);
        assert.ok(result.area > 0.99 * before.area, `${note}: ${result.area / before.area}`);
      },
    ));

  it('moves no vertex outside the selection', () =>
    onRandomOutlines((random, count) => action('smooth', runOf(random, count, 3)), assertOthersStay, 20));
});

describe('Add Tab and Add Socket', () => {
  const knob = (form, ...vertices) => action(form === 'tab' ? 'addTab' : 'addSocket', vertices);
  const square = textOf({ ...SQUARE, points: SQUARE.points.map((value) => 74 * value) });

  it("lay the standard edge's knob on a square's side", () => {
    const standard = [
      31, 0, 27, 2, 23, 6, 21, 10, 21, 12, 23, 16, 27, 20, 33, 22, 41, 22, 46, 20, 50, 16, 52, 12, 52, 10, 50,
      6, 45, 2, 43, 0,
    ];
    const socket = after(square, knob('socket', 0, 1));
    assert.deepEqual([...socket.points], [0, 0, ...standard, 74, 0, 74, 74, 0, 74]);
    assert.deepEqual(socket.corners, [0, 17, 18, 19]);
    assert.deepEqual(after(square, knob('tab', 0)).vertices[8], [33, -22]);
  });

  it('change no id for a knob on the closing edge', () => {
    const tab = after(square, knob('tab', 0, 3));
    assert.deepEqual([tab.corners, Math.min(...tab.points)], [[0, 1, 2, 3], -22]);
  });

  it('make a smaller socket where the standard one would not leave room', () => {
    const bar = drawn([0, 0, 100, 0, 100, 30, 0, 30]);
    const result = after(bar, knob('socket', 0, 1));
    assert.ok(result.area < 3000 && narrowestOnBoard(result).own > 0.06);
  });

  it('say why, where there is no room at all', () => {
    assert.match(
      refusal(drawn([0, 0, 100, 0, 100, 10, 0, 10]), knob('socket', 0, 1)),
      /no room for a socket/,
    );
    assert.match(refusal(square, knob('tab')), /^Select/);
  });

  it('leave no thin part anywhere on the butterfly, whose feelers are all but thin', () => {
    const butterfly = readFileSync(join(__dirname, '../../../examples/butterfly.asc'), 'utf8');
    for (const vertex of [19, 20, 21, 22]) {
      const { edits = [] } = editsFor(parse(butterfly), knob('tab', vertex));
      assert.ok(narrowestOnBoard(read(applyEdits(butterfly, edits))).all >= 0.03, `vertex ${vertex + 1}`);
    }
  });

  for (const form of ['tab', 'socket']) {
    it(`put a ${form} on its own side of any outline, and keep the corners`, () =>
      onRandomOutlines(
        (random, count) => knob(form, ...runOf(random, count, 2)),
        (before, result, _, note) => {
          const [gained, lost] = [areaOutside(result, before), areaOutside(before, result)];
          assert.ok(form === 'tab' ? gained > lost : lost > gained, note);
          assert.deepEqual(result.cornerPoints, before.cornerPoints, note);
        },
        15,
      ));
  }
});

describe('Make Symmetric', () => {
  const HALVES = ['left', 'right', 'top', 'bottom'];
  const copy = (half) => action('makeSymmetric', [], HALVES.indexOf(half));
  const heart = [50, 25, 68, 8, 88, 10, 98, 32, 85, 60, 50, 95, 15, 60, 2, 32, 12, 10, 32, 8];

  it('copies the half that is named, and puts the tips on the axis', () => {
    const { vertices } = after(drawn(HEART), copy('left'));
    assert.equal(vertices.length, 10);
    assert.deepEqual(vertices.slice(6), pairs(Float64Array.from(HEART)).slice(6));
    assert.equal(vertices[0][0], vertices[5][0]);
  });

  it('keeps the axis where it was when one half has been drawn out', () => {
    const edited = drawn(heart.with(16, -20));
    assert.deepEqual([...after(edited, copy('left')).points], heart.with(16, -20).with(4, 120));
    assert.deepEqual([...after(edited, copy('right')).points], heart);
  });

  it('changes nothing in a symmetric piece', () => {
    for (const text of [drawn(heart).replace('9,3,5,6', '9,3,5,7'), textOf(SQUARE)])
      assert.match(refusal(text, copy('left')), /symmetric already/);
  });

  it('pairs the corners too', () =>
    assert.deepEqual(after(drawn(heart), copy('left')).corners, [8, 2, 4, 6]));

  it('refuses a half that would close round a hole', () => {
    const letterC = drawn([0, 0, 90, 0, 90, 30, 30, 30, 30, 60, 90, 60, 90, 90, 0, 90]);
    assert.match(refusal(letterC, copy('left')), /hole or fall into parts/);
  });

  it('makes any outline its own mirror image, vertex for vertex', () =>
    onRandomOutlines(
      (random) => copy(HALVES[Math.floor(4 * random())]),
      (before, result, { answer }, note) => {
        const half = HALVES[answer];
        const axis = half === 'left' || half === 'right' ? 0 : 1;
        const values = result.vertices.map((point) => point[axis]);
        const [least, most] = [Math.min(...values), Math.max(...values)];
        for (const point of result.vertices) {
          assert.ok(has(result, point.with(axis, Number((least + most - point[axis]).toFixed(9)))), note);
        }
        const outermost = half === 'left' || half === 'top' ? least : most;
        assert.ok(
          before.vertices.some((point) => point[axis] === outermost),
          note,
        );
      },
      15,
    ));
});

describe('Rotate', () => {
  const rotate = (degrees, vertices = []) => action('rotate', vertices, degrees);
  const bar = drawn([0, 0, 4, 0, 4, 2, 0, 2]);

  it('turns clockwise about the middle, exactly by a right angle, and renames the corners', () => {
    const { points, corners } = after(bar, rotate(90));
    assert.deepEqual(
      [[...points], corners],
      [
        [3, -1, 3, 3, 1, 3, 1, -1],
        [3, 0, 1, 2],
      ],
    );
    assert.equal(after(bar, rotate(-270)).text, after(bar, rotate(90)).text);
  });

  it('turns a selection alone, but not into a crossing', () => {
    assert.deepEqual([...after(bar, rotate(30, [1, 2])).points], [0, 0, 4.5, 0.134, 3.5, 1.866, 0, 2]);
    assert.match(refusal(bar, rotate(180, [1, 2])), /cross itself/);
  });

  it('refuses what is no turn', () => {
    assert.match(refusal(bar, rotate(360)), /changes nothing/);
    assert.match(refusal(bar, rotate(NaN)), /number of degrees/);
  });

  it('turns every edge of any outline by the angle', () =>
    onRandomOutlines(
      (random) => rotate(Math.round(720 * random() - 360)),
      (before, result, { answer: degrees }, note) => {
        const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
        const fromFirst = ({ vertices }) =>
          vertices.map(([x, y]) => new Coordinate(x - vertices[0][0], y - vertices[0][1]));
        const turned = fromFirst(result);
        fromFirst(before).forEach(({ x, y }, vertex) =>
          assert.ok(
            turned[vertex].distance(new Coordinate(cos * x - sin * y, sin * x + cos * y)) < 1.5,
            note,
          ),
        );
      },
    ));
});

describe('Thicken', () => {
  const intent = action('thicken');

  it('widens a neck and opens an inlet, and leaves the rest', () => {
    for (const outline of [waisted(1), slotted(1, 40)]) {
      const before = read(textOf(outline));
      const result = after(before.text, intent);
      assert.ok(narrowestOnBoard(result).all >= 0.03);
      assert.deepEqual(result.cornerPoints, before.cornerPoints);
      assert.ok(areaOutside(before, result) + areaOutside(result, before) < 0.015 * before.area);
    }
  });

  it('takes another width', () => {
    assert.ok(narrowestOnBoard(after(textOf(waisted(5)), { ...intent, answer: 8 })).own >= 0.08);
    assert.match(refusal(textOf(waisted(5)), { ...intent, answer: 300 }), /at most 0\.2/);
  });

  it('says so if nothing is thin, or the outline crosses itself', () => {
    assert.equal(refusal(textOf(waisted(5)), intent), 'No part is thin.');
    assert.match(refusal(textOf(waisted(-1)), intent), /crosses itself/);
  });

  it('refuses a fringe at once', () => {
    assert.match(refusal(templateOf(comb(2000)), intent), /too many fine teeth/);
  });

  it('keeps to a limit on the vertices', () => {
    const result = thicken(slotted(1, 40), { width: 0.03, maxVertices: 10 });
    assert.ok(result.points.length <= 20 && narrowestOnBoard(result).all >= 0.03);
  });

  it('leaves no thin part in random outlines, which stay like themselves', () =>
    onRandomOutlines(
      () => intent,
      (before, result, _, note) => {
        assert.ok(narrowestOnBoard(result).all >= 0.03, note);
        assert.ok(areaOutside(before, result) + areaOutside(result, before) < 0.15 * before.area, note);
      },
      10,
    ));
});

describe('Simplify, on a selection', () => {
  const simplify = (vertices, among) => action('simplify', among, vertices);
  const circle = polar(40, () => 50);

  it('leaves so many of the selected vertices, and all others', () => {
    const among = [6, 7, 8, 9, 10, 11, 12, 13];
    const result = after(circle, simplify(3, among));
    assert.equal(result.vertices.length, 35);
    assertOthersStay(read(circle), result, { selection: among });
  });

  it('says when there is nothing to drop, or the corners are in the way', () => {
    assert.equal(refusal(circle, simplify(3, [6, 7, 8])), 'The selection has only 3 vertices.');
    assert.match(refusal(circle, simplify(1, [5, 6, 15])), /^2 of these vertices are corners/);
  });
});

describe('every shaping action', () => {
  const ring = [
    0, 0, 25, 0, 40, 0, 50, 49, 60, 0, 100, 0, 100, 100, 60, 100, 50, 51, 40, 100, 0, 100, 0, 60, 0, 30,
  ];
  const corners = [0, 5, 6, 10];
  const mapped = (map) => textOf({ points: Float64Array.from(ring, map), corners });
  const intents = [
    action('smooth', []),
    action('addTab', [5, 6]),
    action('makeSymmetric', [], 2),
    action('rotate', [], 10),
    action('thicken'),
  ];
  const plain = mapped((value) => value);
  const shareOfBox = ({ points }) => {
    const scale = Math.max(...points) - Math.min(...points);
    return read(textOf({ points: points.map((value, i) => (value - points[i % 2]) / scale), corners })).area;
  };

  for (const [name, text] of Object.entries({
    'tiny units': mapped((value) => Number(`${value}e-12`)),
    'huge units': mapped((value) => value * 1e9),
    'a far origin': mapped((value) => value + 1e9),
    'a row that repeats the first': `${plain}14, 0, 0\n`,
    'a repeated vertex': textOf({ points: Float64Array.from([...ring, 0, 30]), corners }),
  })) {
    it(`gives the same shape with ${name}`, () => {
      for (const intent of intents) {
        const [expected, result] = [plain, text].map((from) => after(from, intent));
        assert.ok(isSimple(result.points), intent.id);
        assert.ok(Math.abs(shareOfBox(result) - shareOfBox(expected)) < 0.01, intent.id);
      }
    });
  }

  it('keeps the rows that it has no need to move, with their notes', () => {
    const noted = plain.replace(/^12,.*/m, '$& # hip');
    for (const intent of intents.filter(({ id }) => ['addTab', 'thicken', 'smooth'].includes(id)))
      assert.match(after(noted, intent).text, /, +0(\.0)?, +60(\.0)? # hip/, intent.id);
  });

  it('refuses a vertex that is not there', () => {
    for (const intent of intents.filter(({ id }) => ['addTab', 'rotate', 'smooth'].includes(id)))
      assert.equal(refusal(plain, { ...intent, selection: [3, 99] }), 'There is no such vertex.');
  });
});
