/**
 * A piece is one ring. Bridges tie a figure's parts together, and a slit to each hole lets a neighbour reach
 * in and fill it, as in a wooden puzzle.
 */
import { FillRule, area, ramerDouglasPeuckerPaths, union } from 'clipper2-ts';
import { boundingBox, longerSide, toPoints } from '../../core/geometry/polygon';
import type { Point, Points } from '../../core/geometry/polygon';
import { bar, boxOf, grown, isHole, partsOf, ringOf, strokeWidthOf, subtract, unite } from './figure';
import type { Contours } from './figure';
import { linkAreas, linkEndsOn } from './links';
import type { LinkEnds } from './links';

export interface LinkStyle {
  readonly width: number;
  /** What a link in this figure costs beyond its length. Infinity forbids it. */
  readonly penalty?: (from: Point, to: Point, figure: Contours) => number;
}

export interface OnePiece {
  /** Clockwise, and never touching itself. Empty if the figure is. */
  readonly outline: Points;
  /** The area of each hole that was filled: without a slit, all; else those too narrow for it or out of its reach. */
  readonly filledHoles: readonly number[];
}

/** A hole must have room for a disc of this share of the slit's width. */
const LEAST_HOLE = 0.5;
/** A slit from one hole to another counts as this much longer. It spoils more of a B or an 8. */
const COST_OF_INNER_SLIT = 0.6;
/** A thin part takes a bridge of this share of its own width. */
const BRIDGE_ON_THIN_PART = 0.9;
/** A figure given in other units is scaled to this size. */
const WORKING_SIZE = 1e6;

/** `rings` are the edges of the parts and of their holes, in any order, direction and units. */
export function onePieceOfRings(rings: readonly Points[], bridgeWidth: number, slitWidth?: number): OnePiece {
  const corners = rings
    .map(boundingBox)
    .flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]);
  const scale = WORKING_SIZE / longerSide(boundingBox(Float64Array.from(corners)));
  const scaled = rings.map((ring) => ringOf(ring.map((value) => value * scale)));
  const { outline, filledHoles } = onePiece(
    union(scaled, FillRule.EvenOdd),
    { width: bridgeWidth * scale },
    slitWidth ? { width: slitWidth * scale } : undefined,
  );
  return {
    outline: outline.map((value) => value / scale),
    filledHoles: filledHoles.map((size) => size / scale ** 2),
  };
}

export function onePiece(figure: Contours, bridge: LinkStyle, slit?: LinkStyle): OnePiece {
  // Growing by a hair joins the places where the outline would touch itself.
  const joined = grown(withBridges(figure, bridge), 2);
  const [outline = [], ...holes] = partsOf(slit ? withSlits(joined, slit) : joined).at(0) ?? [];
  return { outline: toPoints(outline), filledHoles: holes.map((hole) => -area(hole)) };
}

function withBridges(figure: Contours, { width, penalty }: LinkStyle): Contours {
  const parts = partsOf(figure);
  if (parts.length < 2) return figure;
  const spacing = spacingFor(figure, width);
  const ends = parts.map((part): LinkEnds => {
    const ownWidth = Math.max(4, Math.min(width, BRIDGE_ON_THIN_PART * strokeWidthOf(part)));
    const inside = offset(part, -ownWidth / 2);
    return linkEndsOn(inside.length > 0 ? inside : part, ownWidth, spacing);
  });
  const bridged = [figure];
  linkAreas(
    ends,
    (from, to) => penalty?.(from, to, figure) ?? 0,
    (link) => bridged.push(bar(link.from, link.to, link.width)) > 0,
  );
  return unite(bridged);
}

/** Opens the holes of each part by itself. A hole that no slit can reach stays. */
export function withSlits(figure: Contours, { width, penalty }: LinkStyle): Contours {
  return partsOf(figure).flatMap((part) => {
    const [outer, ...holes] = part;
    const spacing = spacingFor(part, width);
    const endsIn = (blank: Contours): LinkEnds[] => (blank.length ? [linkEndsOn(blank, width, spacing)] : []);
    const inner = holes.flatMap((hole) => endsIn(offset([hole.toReversed()], (-LEAST_HOLE * width) / 2)));
    if (inner.length === 0) return part;
    const [outside] = endsIn(offset([outer], width / 2).filter((ring) => !isHole(ring)));
    let opened = part;
    linkAreas(
      [outside, ...inner],
      (from, to, start) =>
        (start === outside ? 0 : COST_OF_INNER_SLIT * Math.hypot(from.x - to.x, from.y - to.y)) +
        (penalty?.(from, to, part) ?? 0),
      ({ from, to }) => {
        const [largest = [], ...loose] = partsOf(subtract(opened, bar(from, to, width)));
        const staysWhole = largest.length > 0 && loose.every(([ring]) => area(ring) < (width / 2) ** 2);
        if (staysWhole) opened = largest;
        return staysWhole;
      },
    );
    return opened;
  });
}

/** A traced edge has a point for each pixel, which is far more than the ends of links need. */
function offset(figure: Contours, amount: number): Contours {
  return grown(ramerDouglasPeuckerPaths(figure, Math.abs(amount) / 20), amount);
}

/** The distance between the places where a link is tried. */
function spacingFor(figure: Contours, width: number): number {
  return Math.ceil(Math.max(width / 4, longerSide(boxOf(figure)) / 400));
}
