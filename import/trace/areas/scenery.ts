import { longerSide } from '../../../core/geometry/polygon';
import { depthIn } from '../bitmap/hull';
import { dilate, discCentres } from '../bitmap/morphology';
import { copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillRegion, largest, regionsOf } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { invert, runsOf, subtract } from '../bitmap/runs';
import { NARROW, findParts, withParts } from './figure';
import type { InkFigure } from './figure';

/** In pixels: how near to the bounds something lies that runs off the page. */
export const AT_EDGE = 2;

/** The lines that border no area: what a disc twice as wide as the figure's lines cannot reach from inside. */
export function findLooseLines(figure: InkFigure, filled: Plane): Region[] {
  const radius = 1 + (figure.isLineArt ? figure.line : NARROW * figure.size);
  const ink = runsOf(filled);
  const centres = discCentres(invert(ink, filled), radius, filled);
  const loose = subtract(ink, dilate(centres, radius + 0.5, filled));
  // The disc misses the tips of corners too.
  return regionsOf(loose, filled.width, 'ink').filter((region) => longerSide(region) > 2 * radius);
}

/** The figure without the loose lines and the lesser parts that run off the page. The same figure if it has none. */
export function withoutScenery(figure: InkFigure): InkFigure {
  const { width } = figure.filled;
  const { bounds } = figure.ink.contrast;
  const isAtEdge = (pixel: number): boolean =>
    depthIn(bounds, (pixel % width) + 0.5, Math.floor(pixel / width) + 0.5) < AT_EDGE;
  const runsOff = ({ runs }: Region): boolean => runs.some((pixel, i) => isAtEdge(pixel - (i % 2)));
  if (!figure.parts.some(runsOff)) return figure;

  const lines = figure.isLineArt ? findLooseLines(figure, figure.filled).filter(runsOff) : [];
  const filled = copyPlane(figure.filled);
  for (const line of lines) fillRegion(filled.data, line, 0);
  const rest = lines.length > 0 ? { ...figure, ...findParts(filled, figure.edges) } : figure;
  if (rest.parts.length === 0) return figure;
  const main = largest(rest.parts);
  return withParts(
    rest,
    rest.parts.filter((part) => part === main || !runsOff(part)),
  );
}
