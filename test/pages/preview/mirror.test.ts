import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readyAnswers } from '../../../core/actions/action';
import { ACTIONS } from '../../../core/actions/actions';
import { seededRandom } from '../../../core/puzzle/random';
import { parse } from '../../../core/template/parse';
import { requestAction } from '../../../pages/preview/model/action-keys';
import { template } from '../../editor/harness/templates';
import { areaOf, verticesOf } from './outlines';
import { TextRig } from './text-rig';

const example = (name: string) => readFileSync(join(__dirname, `../../../examples/${name}.asc`), 'utf8');
const HOUSE = template('1,3,4,5', '1, 0, 1 | 2, 2, 0 | 3, 4, 1 | 4, 4, 4 | 5, 0, 4');
/** An edge crosses its axis at the top, and a vertex lies on it at the bottom. */
const BEETLE = template(
  '3,6,9,11',
  '1, 10, 50 | 2, 22, 30 | 3, 12, 8 | 4, 46, 24 | 5, 54, 24 | 6, 88, 8 | 7, 78, 30 | 8, 90, 50 | 9, 90, 90 | 10, 50, 75 | 11, 10, 90',
);

function mirrored(text: string, shift = false) {
  const rig = new TextRig(text);
  rig.press('m', { shift });
  return rig;
}

/** Every vertex has another exactly opposite, and so has every corner among the corners. */
function assertSymmetric(text: string, axis: 'x' | 'y', note = '') {
  const vertices = verticesOf(text);
  const values = vertices.map((vertex) => vertex[axis]);
  const sum = Math.min(...values) + Math.max(...values);
  const along = axis === 'x' ? 'y' : 'x';
  for (const points of [vertices, parse(text).corners!.map((corner) => vertices[corner])]) {
    const lone = points.filter(
      (a) => !points.some((b) => a[along] === b[along] && Math.abs(a[axis] + b[axis] - sum) < 1e-9),
    );
    assert.deepEqual(lone, [], `${note}\n${JSON.stringify(lone)} in\n${text}`);
  }
}

describe('Mirror', () => {
  it('keeps the outline and the corners symmetric through any run of tools and actions', () => {
    const done = new Map<string, number>();
    for (let seed = 0; seed < 9; seed++) {
      const random = seededRandom(seed);
      const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
      const near = ({ x, y }, reach: number) => ({
        x: x + reach * (2 * random() - 1),
        y: y + reach * (2 * random() - 1),
      });
      const rig = mirrored([HOUSE, BEETLE, example('heart')][seed % 3]);
      const { session } = rig;
      const steps = [
        ...ACTIONS,
        ...session.tools.filter((tool) => !tool.stage).flatMap((tool) => [tool, tool, tool]),
      ];
      for (const step of steps
        .map((one) => ({ one, order: random() }))
        .sort((a, b) => a.order - b.order)
        .map(({ one }) => one)) {
        session.show({});
        const { vertices, midpoints, labels } = rig.shown.handles;
        const count = verticesOf(rig.text).length;
        const first = Math.floor(random() * count);
        session.select(
          Array.from(
            { length: step.selection === 'one' ? 1 : pick([0, 1, 1, 2, 3]) },
            (_, i) => (first + i) % count,
          ),
        );
        if ('run' in step) {
          const answers =
            step.question?.kind === 'number'
              ? [1, 3, 6, Math.floor(0.8 * count), 90]
              : readyAnswers(step, session.mirrored);
          requestAction(session, step, pick(answers));
        } else {
          session.pick(step);
          const from = pick([
            ...vertices,
            ...midpoints,
            ...labels.map(({ box }) => ({ x: box.left + 20, y: box.top + 9 })),
          ]);
          const way = pick([[near(from, 30)], [near(from, 40), pick(vertices)]]);
          rig.input.press(from);
          for (const place of way) rig.input.move(place);
          rig.input.release();
          step.draft?.reset();
        }
        const before = rig.text;
        // Select and Delete may leave a crossing, which a user would undo.
        if (!rig.settleOrUndo()) continue;
        assertSymmetric(
          rig.text,
          session.mirrored!,
          `seed ${seed}, ${step.id}: ${JSON.stringify(rig.intents.at(-1))}\n${before}`,
        );
        done.set(step.id, (done.get(step.id) ?? 0) + Number(rig.text !== before));
      }
    }
    // Nothing here is thin or lopsided, so these two have tests of their own.
    const idle = [...done].filter(([id, edits]) => edits === 0 && id !== 'makeSymmetric' && id !== 'thicken');
    assert.deepEqual(idle, []);
  });

  it('lets the heart be smoothed, given a tab in the middle, and then pulled', () => {
    const rig = mirrored(example('heart'));
    const after = (...keys: string[]) => {
      const before = rig.text;
      for (const key of keys) rig.press(key);
      rig.settle();
      assert.notEqual(rig.text, before, rig.warnings.join());
      assertSymmetric(rig.text, 'x');
    };
    after('s');
    after('w', 'n', 'ArrowLeft');
    const house = mirrored(HOUSE);
    house.session.select([3, 4]);
    house.press('k');
    assert.ok(house.settle().length > 15);
    assertSymmetric(house.text, 'x');
  });

  it('thickens both halves alike', () => {
    const rig = mirrored(
      template('1,2,4,5', '1, 0, 0 | 2, 100, 0 | 3, 50.5, 47 | 4, 100, 100 | 5, 0, 100 | 6, 49.5, 47'),
    );
    rig.press('u');
    assert.ok(rig.settle().length > 6);
    assertSymmetric(rig.text, 'x');
  });

  it('redraws both halves', () => {
    const rig = mirrored(HOUSE);
    rig.press('r');
    rig.stroke([
      { x: 4, y: 2 },
      { x: 4.5, y: 2 },
      { x: 4.5, y: 3 },
      { x: 4, y: 3 },
    ]);
    assert.ok(Math.abs(areaOf(rig.settle()) - 15) < 0.05);
    assertSymmetric(rig.text, 'x');
  });

  it('takes the opposite corner along, and refuses one on the axis', () => {
    const rig = mirrored(BEETLE);
    for (const [vertex, corners] of [
      [1, '2,7,9,11'],
      [9, '2,7,9,11'],
    ] as const) {
      rig.session.select([vertex]);
      rig.press(vertex === 1 ? '1' : '3');
      rig.settle();
      assert.match(rig.text, new RegExp(`Corners: ${corners}\n`));
    }
    assert.match(rig.warnings.join(), /^With Mirror on, each corner/);
  });

  it('follows a quarter turn, and refuses a turn that no mirror could follow', () => {
    const rig = mirrored(HOUSE);
    const rotate = ACTIONS.find(({ id }) => id === 'rotate')!;
    for (const degrees of [15, 90]) {
      requestAction(rig.session, rotate, degrees);
      rig.settle();
    }
    assert.deepEqual([rig.session.mirrored, rig.warnings.length], ['y', 1]);
    assert.match(rig.warnings[0], /Turn Mirror off/);
  });

  it('makes the fish symmetric from top to bottom, tail and all', () => {
    const rig = mirrored(example('fish'), true);
    const width = () =>
      Math.max(...verticesOf(rig.text).map(({ x }) => x)) -
      Math.min(...verticesOf(rig.text).map(({ x }) => x));
    const before = width();
    rig.press('y');
    rig.settle();
    assertSymmetric(rig.text, 'y');
    assert.ok(Math.abs(width() / before - 1) < 0.03);
  });

  it('moves a stretch alone that has nothing opposite it', () => {
    const lopsided = template('1,2,4,5', '1, 0, 0 | 2, 4, 0 | 3, 4, 1 | 4, 4, 4 | 5, 0, 4');
    const rig = mirrored(lopsided);
    rig.drag(rig.at(4, 1), rig.at(5, 1));
    rig.settle();
    assert.equal(rig.text, lopsided.replace('3, 4, 1', '3, 5, 1'));
  });
});
