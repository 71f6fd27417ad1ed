/** Merges the crumbs that fun pieces and divides pieces that are too large or wrap round one. */
import { pointInPolygon } from '../geometry/point-in-polygon';
import { boundingBox, longerSide, toPoints } from '../geometry/polygon';
import type { Point } from '../geometry/polygon';
import { areaOf, areaUnder, ringOf } from './cut-graph';
import type { CutGraph, Face, HalfEdge } from './cut-graph';
import { cutBetween, isClearOf, landingCost, LEAST_FACING, sitesOf } from './sites';
import type { Site } from './sites';
import { directionTo, dot, lengthBetween, opposite } from './spline';
import type { PointLine } from './spline';

/** In cells, before tabs. */
const AREA = { least: 0.48, most: 1.5, limit: 1.9 };
const LONGEST_PIECE = 2.1;
const ROUNDS = 3;

/** What a dividing cut must leave: a share of the usual clearance, and an area on each side. */
interface Standard {
  readonly share: number;
  readonly area: number;
}

const USUAL: Standard = { share: 1, area: AREA.least + 0.04 };
/** For a piece that cannot stay as it is, each is tried in turn. */
const STANDARDS: readonly Standard[] = [
  USUAL,
  { share: 1, area: 0.34 },
  { share: 0.5, area: 0.34 },
  { share: 0.05, area: 0.34 },
  { share: 0.05, area: 0 },
];
/** How many cuts are tried for a piece that could stay as it is. */
const TRIES = 100;

interface Chord {
  readonly from: Site;
  readonly to: Site;
  readonly cost: number;
}

export function balance(graph: CutGraph): void {
  joinIslands(graph);
  for (let round = 0, isSettled = false; round < ROUNDS && !isSettled; round++) {
    const crumbs = graph.faces().filter(isCrumb);
    for (const face of crumbs.sort((a, b) => areaOf(a) - areaOf(b))) mergeCrumb(graph, face);
    isSettled = round > 0 && crumbs.length === 0;
    if (!isSettled) for (const [edge] of graph.faces()) divide(graph, edge);
  }
}

/** A piece that wraps round must be large enough to be divided. */
function isCrumb(face: Face): boolean {
  return areaOf(face) < (repeatedJunction(face) ? 2 * USUAL.area : AREA.least);
}

/** Where a face touches itself. */
function repeatedJunction(face: Face): Point | undefined {
  return face.map(({ line }) => line[0]).find((point, index, all) => all.indexOf(point) < index);
}

function mergeCrumb(graph: CutGraph, edges: Face): void {
  const edge = edges.find((each) => graph.has(each));
  const face = edge && graph.faceOf(edge);
  if (!face || !isCrumb(face)) return;
  const choices = face.flatMap((cut) => {
    const other = cut.twin && !face.includes(cut.twin) && graph.faceOf(cut.twin);
    return other ? { cut, cost: mergeCost(face, other) } : [];
  });
  const best = choices.sort((a, b) => a.cost - b.cost).at(0);
  if (!best) return;
  graph.remove(best.cut);
  mergeCrumb(graph, face);
}

/** A small and compact union is best. One whose parts touch in two places would wrap round something. */
function mergeCost(face: Face, other: Face): number {
  const shared = face.filter(({ twin }) => twin && other.includes(twin));
  const junctions = face.filter(({ line }) => other.some((edge) => edge.line[0] === line[0]));
  const wraps = junctions.length > shared.length + 1;
  const contact = shared.reduce((sum, { line }) => sum + lengthBetween(line[0], line[line.length - 1]), 0);
  return areaOf(face) + areaOf(other) + 0.5 * lengthOf([...face, ...other]) - contact + (wraps ? 10 : 0);
}

function lengthOf(face: Face): number {
  return longerSide(boundingBox(toPoints(ringOf(face))));
}

function divide(graph: CutGraph, edge: HalfEdge): void {
  const face = graph.faceOf(edge);
  const [area, repeated] = [areaOf(face), repeatedJunction(face)];
  if (area <= AREA.most && !repeated && lengthOf(face) <= LONGEST_PIECE) return;

  const ring = ringOf(face);
  const areaTo = [0];
  for (let i = 1; i < ring.length; i++) areaTo.push(areaTo[i - 1] + areaUnder([ring[i - 1], ring[i]]));
  const partOf = (from: Site, to: Site, line: PointLine = [from.at, to.at]): number =>
    areaTo[to.index] - areaTo[from.index] - areaUnder(line);
  const touches = repeated ? [ring.indexOf(repeated), ring.lastIndexOf(repeated)] : [];
  // To end in the middle of a cut leaves it two short ones, with cramped tabs.
  const onCuts = new Set(face.flatMap(({ line, twin }) => (twin ? line.slice(1, -1) : [])));
  const halving = ({ at }: Site): number => (onCuts.has(at) ? 0.5 : 0);
  const isForced = repeated !== undefined || area > AREA.limit;
  for (const standard of isForced ? STANDARDS : STANDARDS.slice(0, 1)) {
    const isFair = (part: number): boolean => Math.min(part, area - part) > standard.area;
    const sites = freeSites(graph, face, standard.share);
    const chords = chordsBetween(sites, sites, (from, to) => {
      const part = partOf(from, to);
      const parted = touches.filter((index) => index > from.index && index < to.index).length === 1;
      const isUseful = to.index > from.index && isFair(part) && (parted || !repeated);
      return isUseful ? 0.6 / part + 0.6 / (area - part) + halving(from) + halving(to) : Infinity;
    });
    for (const { from, to } of isForced ? chords : chords.slice(0, TRIES)) {
      const line = cutBetween(from, to);
      const cut = isFair(partOf(from, to, line)) && graph.tryCut(line, face, standard.share);
      if (!cut) continue;
      for (const half of [cut, cut.twin]) divide(graph, half);
      return;
    }
  }
}

/** Leads a cut to each fun piece or group of cuts that none reaches, so that no face has a hole. */
function joinIslands(graph: CutGraph): void {
  const faces = graph.faces();
  const island = faces.find((face) => areaOf(face) < 0);
  if (!island) return;
  const [{ line }] = island;
  const around = faces.filter(
    (face) => face !== island && (areaOf(face) < 0 || holds(face, line[0], island)),
  );
  const edges = [island, ...around].flat();
  const isJoined = STANDARDS.some(({ share }) => {
    const sites = around.flatMap((face) => freeSites(graph, face, share));
    const chords = chordsBetween(freeSites(graph, island, share), sites, () => 0);
    return chords.some(({ from, to }) => graph.tryCut(cutBetween(from, to), edges, share));
  });
  if (isJoined) joinIslands(graph);
}

function holds(face: Face, { x, y }: Point, island: Face): boolean {
  return areaOf(face) > -areaOf(island) && pointInPolygon(toPoints(ringOf(face)), x, y);
}

/** The face's junctions, and points that are not close to one. */
function freeSites(graph: CutGraph, face: Face, share: number): Site[] {
  const junctions = face.map(({ line }) => line[0]).filter((point) => graph.edgesFrom(point).length > 1);
  return sitesOf(ringOf(face), 0.03 + 0.05 * share, (point) => junctions.includes(point)).filter(
    ({ at }) => junctions.includes(at) || isClearOf(junctions, at, share),
  );
}

/** Those whose ends face each other, the best first. */
function chordsBetween(
  starts: readonly Site[],
  ends: readonly Site[],
  extraCost: (from: Site, to: Site) => number,
): Chord[] {
  const chords: Chord[] = [];
  for (const from of starts) {
    for (const to of ends) {
      const chord = directionTo(from.at, to.at);
      if (dot(chord, from.direction) < LEAST_FACING || -dot(chord, to.direction) < LEAST_FACING) continue;
      const cost =
        extraCost(from, to) +
        lengthBetween(from.at, to.at) +
        landingCost(from, chord) +
        landingCost(to, opposite(chord));
      if (cost < Infinity) chords.push({ from, to, cost });
    }
  }
  return chords.sort((a, b) => a.cost - b.cost);
}
