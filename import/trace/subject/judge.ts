/** The one measure by which readings of a picture are ranked. It knows nothing of how a reading was found. */
import { boundingBox, longerSide, signedArea } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import type { Figure, InkFigure } from '../areas/figure';
import { AT_EDGE } from '../areas/scenery';
import { brightnessOf, isPaperColour } from '../background/background';

import { boxArea } from '../bitmap/boxes';
import { depthIn, inset, pixelsAlong } from '../bitmap/hull';
import { HALF } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { areaOf, largest } from '../bitmap/regions';
import { toDrawing } from '../drawing';
import type { Contrast } from '../ink/ink';
import { traceContour } from '../outline/contour';

/** Scores: that ends the search, below which a reading is a guess, and that a frame gets at most. */
export const SCORE = { certain: 0.95, fair: 0.55, frame: 0.5 };
/** A candidate with this share of the best one's score is its rival. */
export const RIVAL = 0.8;
/** How likely a reading is beside a better one: enough to be its rival, or only enough to be offered. */
export const ODDS = { close: 0.9, long: 0.6 };

/** Outlines are judged and compared at about this many points, on their largest parts. */
const SAMPLES = { points: 400, parts: 20 };
/** In pixels: how far to either side of an outline its edge is looked for. */
const EDGE_REACH = 3;
/** A picture is cropped to its subject if the subject's box covers this share. Touching the edge then costs little. */
const TIGHT = 0.93;
/** The score is 0 where this share of the picture is background that nearly counts as ink. */
const MOST_CLUTTER = 0.3;
/** How much more it counts against a solid thing in a photo that it lies on the picture's edge. */
const CONTACT_POWER = 3;
/** Two outlines differ if one strays farther from the other than this share of its longer side. */
const SAME_OUTLINE = 0.05;

/**
 * From 0 to 1. A good subject has an edge in the picture all along its outline, keeps clear of the picture's edge,
 * and leaves a plain background.
 */
export function judge(figure: InkFigure): number {
  const { contrast, level } = figure.ink;
  const { ground, bounds, strength, levels } = contrast;
  const { kind, noise, colour = [0, 0, 0] } = ground.background;
  const outline = sampleOutline(figure);
  const count = outline.length / 2;
  let [atEdge, supported] = [0, 0];
  for (let i = 0; i < outline.length; i += 2) {
    if (depthIn(bounds, outline[i], outline[i + 1]) < AT_EDGE) atEdge++;
    else if (stepAround(strength, outline[i], outline[i + 1]) >= level) supported++;
  }
  // What meets the edge of a sheet goes on beyond it.
  const support = (supported + 1) / (count - (ground.edge === 'sheet' ? 0 : atEdge) + 1);
  // A line drawing's gaps have been closed on purpose.
  const sharpness = figure.isLineArt ? Math.sqrt(support) : support ** 2;
  if (kind === 'clear') return sharpness;

  const isExact = kind === 'painted' && ground.drawing.fidelity !== 'lossy';
  const isTight =
    kind === 'painted' &&
    brightnessOf(colour) >= HALF &&
    isCroppedTo(figure) &&
    largest(figure.parts).area >= TIGHT * areaOf(figure.parts);
  // A photo of a drawing or a thing is told from a landscape by the paper all round it.
  const isPhoto = noise > 0 && ground.drawing.fidelity !== 'vector';
  const free =
    (1 - atEdge / count) * (1 - shareOfBounds(figure)) ** (isPhoto && !figure.isLineArt ? CONTACT_POWER : 1);
  const trust = isPhoto && !isPaperColour(colour) ? ODDS.long : 1;
  const freedom = isTight ? Math.max(free, ODDS.close) : isExact ? Math.sqrt(free) : free;
  const clutter = leftOver(contrast, figure.whole, Math.max(levels.floor, level / 2)) / signedArea(bounds);
  return trust * sharpness * freedom * Math.max(0, 1 - clutter / MOST_CLUTTER);
}

/** How much of the edge of the page, box or panel the figure lies on, scenery included. */
export function shareOfBounds({ whole, ink }: InkFigure): number {
  const ring = pixelsAlong(inset(ink.contrast.bounds, 1), whole);
  return ring.filter((pixel) => whole.data[pixel] >= HALF).length / ring.length;
}

export function isCroppedTo({ parts, ink }: InkFigure): boolean {
  return boxArea(largest(parts)) >= TIGHT * boxArea(boundingBox(ink.contrast.bounds));
}

/** About how many pixels outside the plane's ink, and clear of its edge, have this strength. */
export function leftOver(
  { strength, within }: Contrast,
  { width, height, data }: Plane,
  least: number,
): number {
  const [across, down] = [EDGE_REACH, EDGE_REACH * width];
  let count = 0;
  for (let y = EDGE_REACH; y < height - EDGE_REACH; y += EDGE_REACH) {
    // Each row is sampled at other columns, so that an upright line is not missed.
    const first = y * width + EDGE_REACH + ((y / EDGE_REACH) % EDGE_REACH);
    for (let at = first; at < (y + 1) * width - EDGE_REACH; at += EDGE_REACH) {
      if (strength.data[at] < least || data[at] || (within && !within.data[at])) continue;
      if (!(data[at - across] | data[at + across] | data[at - down] | data[at + down])) count++;
    }
  }
  return count * EDGE_REACH ** 2;
}

/** Evenly spaced points on the figure's outlines, in the drawing's units. */
export function roughOutline(figure: Figure): Points {
  return toDrawing(figure.rendering, sampleOutline(figure));
}

export function isSameOutline(first: Points, second: Points): boolean {
  const most = (SAME_OUTLINE * longerSide(boundingBox(first))) ** 2;
  const follows = (points: Points, others: Points): boolean =>
    points.every(
      (x, i) =>
        i % 2 === 1 ||
        others.some(
          (other, j) => j % 2 === 0 && (other - x) ** 2 + (others[j + 1] - points[i + 1]) ** 2 <= most,
        ),
    );
  return follows(first, second) && follows(second, first);
}

function sampleOutline({ filled, parts }: Figure): Points {
  const contours = parts
    .toSorted((a, b) => b.area - a.area)
    .slice(0, SAMPLES.parts)
    .map((part) => traceContour(filled, part));
  const step = 2 * Math.ceil(contours.reduce((sum, { length }) => sum + length, 0) / 2 / SAMPLES.points);
  const samples: number[] = [];
  for (const contour of contours)
    for (let i = 0; i < contour.length; i += step) samples.push(contour[i], contour[i + 1]);
  return Float64Array.from(samples);
}

/** How much the strength varies along a cross round the place. */
function stepAround({ width, data }: Plane, x: number, y: number): number {
  const centre = Math.floor(y) * width + Math.floor(x);
  let [least, most] = [Infinity, 0];
  for (let i = -EDGE_REACH; i <= EDGE_REACH; i++) {
    const [level, upright] = [data[centre + i] ?? 0, data[centre + i * width] ?? 0];
    least = Math.min(least, level, upright);
    most = Math.max(most, level, upright);
  }
  return most - least;
}
