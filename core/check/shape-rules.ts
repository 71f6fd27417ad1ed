/** Rules about the outline itself. */
import { deleteVertices } from '../actions/delete-vertices';
import { orientedPoints, renamedCorners } from '../actions/flip-and-turn';
import { reverse } from '../actions/reorder';
import { runAction } from '../actions/run-action';
import { setCorners } from '../edit/corners';
import { removeEntries } from '../edit/layout';
import { requireOutline } from '../edit/preconditions';
import { reshape } from '../edit/reshape';
import { setOutline } from '../edit/set-outline';
import type { TextEdit } from '../edit/text-edit';
import type { Contact } from '../geometry/crossings';
import type { Point, Points } from '../geometry/polygon';
import { findRingFaults } from '../geometry/simple-polygon';
import type { RingFaults } from '../geometry/simple-polygon';
import { invertSymmetry } from '../geometry/transform';
import { UNCHANGED, orientationOf } from '../puzzle/normalize';
import { analyzeThinParts } from '../puzzle/thin-parts';
import type { ThinAnalysis } from '../puzzle/thin-parts';
import { tuckedCorners } from '../puzzle/tucked';
import type { CornerList } from '../template/corner-list';
import { CORNER_NAMES, cornerDirection } from '../template/corners';
import type { Corners } from '../template/corners';
import { trimmed } from '../template/lines';
import type { Span } from '../template/lines';
import { formatNumber } from '../template/number';
import { MIN_ROWS } from '../template/template';
import type { Template } from '../template/template';
import { SQUARE } from '../template/write';
import { bestFourChoice, listSpan } from './corner-rules';
import { choice, firstLineOf, membersOf, runsOf, spanning } from './finding';
import type { Finding } from './finding';
import { thinPartFaults } from './thin-rule';
import { andTheRest, describePoint, plural } from './words';

/** More crossings than this tell the user nothing new. */
const MOST_CONTACTS = 20;

/** What was found of an outline. The check of a later version can build on it. */
export interface ShapeAnalysis extends RingFaults {
  /** Undefined unless the outline is simple and has its corners. */
  readonly thin: ThinAnalysis | undefined;
}

/** Undefined unless there are rows enough, each with its coordinates. */
export function analyzeShape(
  { rows, corners }: Template,
  previous?: ShapeAnalysis,
): ShapeAnalysis | undefined {
  if (!rows.complete || rows.count < MIN_ROWS) return undefined;
  const faults = findRingFaults(rows.points, MOST_CONTACTS, previous);
  const isSimple = !faults.flat && faults.contacts.length === 0;
  return {
    ...faults,
    thin: isSimple && corners ? analyzeThinParts(rows.points, corners, previous?.thin) : undefined,
  };
}

export function tooFewVertices(template: Template): Finding {
  const { count } = template.rows;
  const square = choice('Insert the square', () => setOutline(template, SQUARE.points, SQUARE.corners));
  return {
    code: 'too-few-vertices',
    describe: () => ({
      span: count ? rowSpan(template, count - 1) : firstLineOf(template),
      message: `A piece needs at least ${MIN_ROWS} vertices, and this has ${count ? `only ${count}` : 'none'}. Add a row of id, x and y for each.`,
    }),
    fixes: () => (count ? [] : [square]),
  };
}

export function* shapeFaults(
  template: Template,
  { flat, contacts, thin }: ShapeAnalysis,
): Generator<Finding> {
  const { rows, corners, cornerList } = template;
  yield* repeatedVertices(template);
  if (flat) {
    const message = `All ${rows.count} vertices lie on one line, so the piece has no area. Move some of them off it.`;
    yield { code: 'zero-area', describe: () => ({ span: rowSpan(template, 0, rows.count - 1), message }) };
  }
  for (const contact of contacts) yield selfIntersection(template, contact);
  if (!flat && contacts.length === 0 && corners && cornerList)
    yield* cornerPlaces(template, corners, cornerList);
  if (thin) yield* thinPartFaults(template, thin.parts);
}

function rowSpan({ text, entries, rows }: Template, first: number, last = first): Span {
  return trimmed(text, entries.spanOf(rows.entries[first], rows.entries[last]));
}

/** Six digits say where a place is; more would only be noise from the arithmetic. */
function describePlace({ x, y }: Point, digits = 6): string {
  const brief = (value: number): number =>
    Number(value.toPrecision(Math.min(15, Math.max(digits, formatNumber(Math.trunc(value)).length + 2))));
  return describePoint({ x: brief(x), y: brief(y) });
}

function* repeatedVertices(template: Template): Generator<Finding> {
  const { count, points, ids } = template.rows;
  const coincide = (a: number, b: number): boolean =>
    points[2 * a] === points[2 * b] && points[2 * a + 1] === points[2 * b + 1];
  const repeats = (vertex: number): boolean =>
    coincide(vertex, vertex - 1) || (vertex === count - 1 && coincide(vertex, 0));
  for (const run of runsOf(firstRepeat(points), count, repeats)) {
    const { first, last } = run;
    const describe: Finding['describe'] = () => ({
      span: spanning(rowSpan(template, first), rowSpan(template, last)),
      message: coincide(first, first - 1)
        ? `Vertex ${ids[first]} is the same point as ${ids[first - 1]}. Remove one of them.${andTheRest(run)}`
        : `Vertex ${ids[first]} repeats the first. The outline closes by itself, so remove it.`,
    });
    const title = (): string =>
      `Remove ${first === last ? `vertex ${ids[first]}` : `the ${plural(last - first + 1, 'repeated row')}`}`;
    yield {
      code: 'repeated-vertex',
      describe,
      fixes: () => [choice(title(), () => removeRepeats(template, [...membersOf(run)]))],
    };
  }
}

/** The first vertex that repeats the one before, or else the last. A plain loop, since it runs at every key. */
function firstRepeat(points: Points): number {
  let at = 2;
  while (at < points.length - 2 && (points[at] !== points[at - 2] || points[at + 1] !== points[at - 1]))
    at += 2;
  return at / 2;
}

/** A row that was copied with its id makes renumbering ambiguous, but it can be removed without renumbering. */
function removeRepeats(template: Template, vertices: readonly number[]): TextEdit[] {
  const { ids, entries } = template.rows;
  const areCopies = vertices.every((vertex) => ids[vertex] === ids[vertex - 1] || ids[vertex] === ids[0]);
  return areCopies
    ? removeEntries(
        template,
        vertices.map((vertex) => entries[vertex]),
      )
    : runAction(template, deleteVertices, { selection: vertices });
}

function selfIntersection(template: Template, contact: Contact): Finding {
  const { count, ids } = template.rows;
  const name = (edge: number): string => `from vertex ${ids[edge]} to ${ids[(edge + 1) % count]}`;
  const span = (edge: number): Span => rowSpan(template, edge, Math.min(edge + 1, count - 1));
  const [one, other] = contact.edges;
  return {
    code: 'self-intersection',
    describe: () => ({
      span: span(one),
      message: `The edge ${name(one)} meets the edge ${name(other)} at ${describePlace(contact)}. Move a vertex so that the outline neither crosses nor touches itself.`,
      related: { span: span(other), message: `The edge ${name(other)}` },
    }),
  };
}

function* cornerPlaces(template: Template, corners: Corners, list: CornerList): Generator<Finding> {
  const { points } = template.rows;
  const span = listSpan(list);
  const orientation = orientationOf(points, corners);
  if (orientation !== UNCHANGED) {
    const hint = orientation.xx === 1 ? ' Does y grow upward in this file?' : '';
    const message = `The corners lie where their names say only once the piece is ${orientation.description}, with y growing downward.${hint} Change the coordinates, or rename the corners.`;
    yield {
      code: 'corner-placement',
      describe: () => ({ span, message }),
      fixes: () => [
        choice(`Rewrite the coordinates, ${orientation.description}`, () =>
          reshape(template, { points: orientedPoints(requireOutline(template), orientation) }),
        ),
        choice('Rename the corners after where they lie', () =>
          setCorners(template, renamedCorners(corners, invertSymmetry(orientation))),
        ),
      ],
    };
  }
  if (cornerDirection(corners) < 0) {
    const message =
      "The rows run top-left, bottom-left, bottom-right, top-right: the other way round from the game's own square. Reverse them, to be safe.";
    yield {
      code: 'winding',
      describe: () => ({ span, message }),
      fixes: () => [choice('Reverse the rows', () => runAction(template, reverse))],
    };
  }
  for (const tucked of tuckedCorners(points, corners)) {
    const corner = list.ids[tucked.slot];
    const message = `The ${CORNER_NAMES[tucked.slot]} corner, vertex ${corner.id}, is tucked in: a straight cut from it to a neighbour would be crossed at ${describePlace(tucked, 4)}. Pick a vertex farther out.`;
    yield {
      code: 'tucked-corner',
      describe: () => ({ span: corner, message }),
      fixes: () => bestFourChoice(template),
    };
  }
}
