import { longerSide } from '../geometry/polygon';
import type { Box, Points } from '../geometry/polygon';
import { scalePoints } from '../geometry/transform';
import { traceContour } from './outline/contour';
import type { Drawing, Rendering } from './drawing';
import type { Precision } from './outline/fit';
import { findGround, findInk } from './ink/ink';
import type { Ground, Ink } from './ink/ink';
import { joinParts, marginFor } from './join/join';
import type { LeftOut } from './join/join';
import { cropPlane, growBox } from './bitmap/plane';
import type { Plane } from './bitmap/plane';
import { Refusal } from '../refusal';
import { boxAround, fillHoles, fillRegion, findRegions, largest } from './bitmap/regions';
import type { Region } from './bitmap/regions';
import { DEFAULT_JOIN } from './settings';
import type { TraceSettings } from './settings';

/** The outer edge of a drawing's ink, point by point. */
export interface Silhouette {
  /** In pixels, which `toDrawing` turns into the drawing's units. */
  readonly contour: Points;
  readonly precision: Precision;
  readonly toDrawing: (points: Points) => Points;
  /** In the drawing's units. */
  readonly pixelSize: number;
  readonly threshold: number;
  /** For the user: what was left out or assumed. */
  readonly notes: string[];
}

/** Nothing was found to trace. */
export class NoInk extends Refusal {}

const RESOLUTION = 720;
/** Ink that spans less of the page is drawn again, larger. */
const ZOOM_BELOW = 0.6;

/** A speck has less than these shares of the largest part's area and length. */
const SPECK_AREA = 0.0015;
const SPECK_LENGTH = 0.04;
/** In pixels. A photo with nothing larger shows only dust. */
const DUST_AREA = 40;

const PRECISION: Record<Ink['edges'], Precision> = {
  smooth: { tolerance: 0.35, blur: 4 },
  stepped: { tolerance: 1, blur: 4.5 },
  blurred: { tolerance: 1.3, blur: 8 },
};
/** No detail finer than this share of the ink's longer side is worth a vertex. */
const FINEST_DETAIL = 1 / 900;

interface InkParts extends Ink {
  readonly rendering: Rendering;
  /** With holes filled, and without specks. */
  readonly parts: readonly Region[];
}

export function findSilhouette(drawing: Drawing, settings: TraceSettings): Silhouette {
  const { join = DEFAULT_JOIN } = settings;
  const notes: string[] = [];
  const { rendering, coverage, parts, threshold, edges } = lookClosely(drawing, settings.threshold, notes);
  const size = longerSide(boxAround(parts));
  const { contour, leftOut } = outlineOfParts(coverage, parts, (size * join) / 100);
  if (leftOut) notes.push(describeLeftOut(leftOut, size));

  const { tolerance, blur } = PRECISION[edges];
  return {
    contour,
    precision: {
      tolerance: Math.max(tolerance, FINEST_DETAIL * size),
      blur: Math.max(blur, 5 * FINEST_DETAIL * size),
    },
    toDrawing: (points) => points.map((value, i) => (i % 2 ? downOf : acrossOf)(rendering, value)),
    pixelSize: longerSide(rendering.box) / Math.max(rendering.width, rendering.height),
    threshold,
    notes,
  };
}

function outlineOfParts(
  coverage: Plane,
  parts: readonly Region[],
  reach: number,
): { contour: Points; leftOut?: LeftOut } {
  if (parts.length === 1) return { contour: traceContour(coverage, parts[0]) };
  const frame = growBox(boxAround(parts), marginFor(reach));
  const plane = cropPlane(coverage, frame);
  const leftOut = joinParts(plane, findRegions(plane, 'ink'), reach);
  const contour = traceContour(plane, largest(findRegions(plane, 'ink')));
  return { contour: scalePoints(contour, 1, frame.left, frame.top), leftOut };
}

function lookClosely(drawing: Drawing, threshold: number | undefined, notes: string[]): InkParts {
  const look = (rendering: Rendering, ground: Ground): InkParts => {
    const ink = findInk(drawing, rendering, ground, threshold);
    return { ...ink, rendering, parts: findParts(ink.coverage, ink.edges === 'blurred' ? DUST_AREA : 0) };
  };
  const page = drawing.draw(drawing.box, RESOLUTION);
  const ground = findGround(page, drawing);
  if (ground === 'none')
    notes.push('No one colour fills two thirds of the border, so the whole picture is the piece.');
  const whole = look(page, ground);
  if (whole.parts.length === 0) {
    if (threshold !== undefined && findParts(findInk(drawing, page, ground).coverage, 0).length > 0) {
      throw new Refusal(`Nothing in the drawing reaches the threshold of ${threshold}%. Try a lower one.`);
    }
    if (ground === 'clear') throw new NoInk('The drawing is empty: nothing in it is visible.');
    if (drawing.fidelity === 'vector') return look(page, 'none');
    throw new NoInk('The picture is empty: nothing in it stands out from the background.');
  }

  const box = growBox(boxAround(whole.parts), 8);
  if (longerSide(box) >= ZOOM_BELOW * Math.max(page.width, page.height)) return whole;
  const region: Box = {
    left: acrossOf(page, Math.max(0, box.left)),
    top: downOf(page, Math.max(0, box.top)),
    right: acrossOf(page, Math.min(page.width, box.right)),
    bottom: downOf(page, Math.min(page.height, box.bottom)),
  };
  const close = look(drawing.draw(region, RESOLUTION), ground);
  return close.parts.length > 0 ? close : whole;
}

/** Fills the holes and erases the specks. */
function findParts(coverage: Plane, dustArea: number): Region[] {
  fillHoles(coverage);
  const regions = findRegions(coverage, 'ink');
  if (regions.length === 0) return [];
  const main = largest(regions);
  if (main.area < dustArea) return [];
  const speckArea = Math.max(SPECK_AREA * main.area, Math.min(dustArea, main.area / 20));
  const isSpeck = (region: Region): boolean =>
    region.area < speckArea && longerSide(region) < SPECK_LENGTH * longerSide(main);
  for (const speck of regions.filter(isSpeck)) fillRegion(coverage.data, speck, 0);
  return regions.filter((region) => !isSpeck(region));
}

function acrossOf({ box, width }: Rendering, x: number): number {
  return box.left + ((box.right - box.left) * x) / width;
}

function downOf({ box, height }: Rendering, y: number): number {
  return box.top + ((box.bottom - box.top) * y) / height;
}

function describeLeftOut({ parts, share, gap }: LeftOut, size: number): string {
  const what = parts === 1 ? '1 part that lies' : `${parts} parts that lie`;
  const amount = share < 0.01 ? 'under 1' : Math.round(100 * share);
  const needed = Math.ceil((100 * gap) / size);
  const advice = needed <= 100 ? ` Join gaps of ${needed}% to keep everything.` : '';
  return `Left out ${what} too far from the rest (${amount}% of the ink).${advice}`;
}
