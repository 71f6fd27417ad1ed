/** The wavy lines of the grid, still without tabs. Where one meets a wall, it bends to end square on it. */
import { squaredDistance } from '../geometry/distances';
import { pointInPolygon } from '../geometry/point-in-polygon';
import { boundingBox, longerSide } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { seededRandom } from '../puzzle/random';
import { areaUnder } from './cut-graph';
import type { CutGraph } from './cut-graph';
import { cutNarrows } from './narrows';
import { cutTo, isClearOf, JUNCTION_GAP, landingCost, LEAST_FACING, sitesOf } from './sites';
import type { Site } from './sites';
import { directionTo, dot, lengthBetween, moved, opposite, spline, unit } from './spline';
import type { Knot } from './spline';

/** Where two lines of the grid cross. */
interface GridNode {
  at: Point;
  readonly across: Point;
  readonly down: Point;
}

/** How far a node strays from its place, in cells, and the steepest slope of a line through it. */
const JITTER = 0.07;
const SLOPE = 0.2;
/** In cells. A node nearer to a fun piece than `least` is left out, and one within `wanted` moves away. */
const NODE_ROOM = { least: 0.3, wanted: 0.62 };
const NARROWS = 0.2;
const LONGEST_SPOKE = 1.5;
const SPOKE_TRIES = 30;

export function layGrid(graph: CutGraph, grid: Grid, seed: number, outlines: readonly Points[]): void {
  const sites = [...graph.walls].map(({ line }) => sitesOf(line.slice(0, -1), 0.04));
  const sitesNear = indexSites(sites.flat());
  const landings: Point[] = [];
  // Where walls come close, a piece would have a neck. The border, which runs clockwise, cannot near itself.
  const isBorder = [...graph.walls].map(({ line }) => areaUnder(line) > 0);
  cutNarrows(graph, sites, landings, NARROWS, (first, second) => first !== second || !isBorder[first]);
  const nodes = randomNodes(grid, seed);
  const kept = new Set(nodes.flat());
  for (const outline of outlines) {
    for (const node of nodesUnder(outline, nodes)) kept.delete(node);
  }
  for (const node of kept) {
    const at = makeRoom(node.at, sitesNear(node.at));
    if (at) node.at = at;
    else kept.delete(node);
  }

  const looseEnds: Knot[] = [];
  const join = (way: 'across' | 'down', ...ends: (GridNode | undefined)[]): void => {
    const [from, to] = ends.map((node) => node && kept.has(node) && { at: node.at, direction: node[way] });
    if (from && to && graph.tryCut(spline([from, to]))) return;
    if (from) looseEnds.push(from);
    if (to) looseEnds.push({ at: to.at, direction: opposite(to.direction) });
  };
  nodes.forEach((row, y) =>
    row.forEach((node, x) => {
      if (x === 0) join('across', undefined, node);
      if (y === 0) join('down', undefined, node);
      join('across', node, row.at(x + 1));
      join('down', node, nodes.at(y + 1)?.[x]);
    }),
  );

  const spokes = looseEnds.map((from) => ({ from, choices: rankSites(from, sitesNear(from.at)) }));
  const bestCost = ({ choices }: (typeof spokes)[number]): number => choices.at(0)?.cost ?? Number.MAX_VALUE;
  for (const { from, choices } of spokes.sort((a, b) => bestCost(a) - bestCost(b))) {
    const near = landings.filter((other) => lengthBetween(other, from.at) < LONGEST_SPOKE + JUNCTION_GAP);
    const landing = choices
      .filter(({ site }) => isClearOf(near, site.at))
      .slice(0, SPOKE_TRIES)
      .find(({ site }) => graph.tryCut(cutTo(from, site), graph.walls));
    if (landing) landings.push(landing.site.at);
  }
  for (const { at } of kept) graph.trim(at);

  // On a crowded board, few nodes are left to lead cuts to the fun pieces.
  const isBare = sites.map((wall) => wall.filter(({ at }) => graph.edgesFrom(at).length > 1).length < 3);
  cutNarrows(
    graph,
    sites,
    landings,
    1,
    (first, second) => first !== second && (isBare[first] || isBare[second]),
  );
}

/** The inner nodes, row by row. */
function randomNodes({ columns, rows }: Grid, seed: number): GridNode[][] {
  const random = seededRandom(seed);
  const within = (most: number): number => most * (2 * random() - 1);
  return Array.from({ length: rows - 1 }, (_, y) =>
    Array.from({ length: columns - 1 }, (_, x) => ({
      at: { x: x + 1 + within(JITTER), y: y + 1 + within(JITTER) },
      across: unit(1, within(SLOPE)),
      down: unit(within(SLOPE), 1),
    })),
  );
}

/** Those inside the outline. One too small to hold a node takes the nearest, so that cuts lead to it. */
function nodesUnder(outline: Points, nodes: readonly (readonly GridNode[])[]): GridNode[] {
  const box = boundingBox(outline);
  const between = <Item>(items: readonly Item[], low: number, high: number): Item[] =>
    items.slice(Math.max(0, Math.round(low) - 1), Math.max(0, Math.round(high)));
  const near = between(nodes, box.top, box.bottom).flatMap((row) => between(row, box.left, box.right));
  if (longerSide(box) >= 1) return near.filter(({ at }) => pointInPolygon(outline, at.x, at.y));
  const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  const byDistance = near.sort((a, b) => squaredDistance(a.at, centre) - squaredDistance(b.at, centre));
  return byDistance.filter(({ at }, rank) => rank === 0 || pointInPolygon(outline, at.x, at.y));
}

/** Where a node goes, if it stays. */
function makeRoom(at: Point, sites: readonly Site[]): Point | undefined {
  const nearestTo = (point: Point): Point =>
    sites.reduce(
      (best, site) => (squaredDistance(site.at, point) < squaredDistance(best, point) ? site.at : best),
      { x: Infinity, y: 0 },
    );
  const wall = nearestTo(at);
  const room = lengthBetween(wall, at);
  if (room >= NODE_ROOM.wanted) return at;
  if (room < NODE_ROOM.least) return undefined;
  const farther = moved(at, directionTo(wall, at), 0.6 * (NODE_ROOM.wanted - room));
  return lengthBetween(nearestTo(farther), farther) > room ? farther : at;
}

function rankSites(from: Knot, sites: readonly Site[]): { site: Site; cost: number }[] {
  const choices: { site: Site; cost: number }[] = [];
  for (const site of sites) {
    const length = lengthBetween(site.at, from.at);
    if (length > LONGEST_SPOKE) continue;
    const back = directionTo(site.at, from.at);
    const ahead = -dot(back, from.direction);
    if (ahead < LEAST_FACING || dot(back, site.direction) < LEAST_FACING) continue;
    choices.push({ site, cost: 0.5 * length + 3 * (1 - ahead) + landingCost(site, back) });
  }
  return choices.sort((a, b) => a.cost - b.cost);
}

/** Gives at least the sites that a spoke from a point can reach. */
function indexSites(sites: readonly Site[]): (point: Point) => Site[] {
  const blockOf = ({ x, y }: Point): number =>
    100 * Math.floor(y / LONGEST_SPOKE) + Math.floor(x / LONGEST_SPOKE);
  const blocks = new Map<number, Site[]>();
  for (const site of sites) {
    const block = blockOf(site.at);
    if (!blocks.get(block)?.push(site)) blocks.set(block, [site]);
  }
  const around = [-101, -100, -99, -1, 0, 1, 99, 100, 101];
  return (point) => ([] as Site[]).concat(...around.map((step) => blocks.get(blockOf(point) + step) ?? []));
}
