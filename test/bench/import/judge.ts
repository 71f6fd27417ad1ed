import {
  areWithin,
  both,
  closed,
  count,
  either,
  filled,
  longerSideOf,
  opaqueMask,
  partsOf,
  seamsOf,
} from './masks';

/** Shares of the ink's longer side. */
const CLOSE_GAP = 0.11;
const LONGEST_SEAM = 0.1;
const CLOSING_RADIUS = 0.06;

export const GOAL = 0.97;

export function viewBoxOf(svg) {
  const viewBox = /viewBox="([^"]*)"/.exec(svg);
  if (!viewBox) throw new Error('The benchmark needs icons with a viewBox.');
  return viewBox[1]
    .trim()
    .split(/[\s,]+/)
    .map(Number);
}

/** The icon with nothing but its viewBox to give it a size. */
export function unsized(svg) {
  return svg.replace(/<svg[^>]*>/, (root) => root.replace(/\s(width|height)="[^"]*"/g, ''));
}

function fitOf(svg) {
  const [, , width, height] = viewBoxOf(svg);
  return width >= height ? 'width' : 'height';
}

function maskOfPiece(svg, points) {
  return opaqueMask(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBoxOf(svg).join(' ')}"><polygon points="${points.join(' ')}"/></svg>`,
    fitOf(svg),
  );
}

/** The intersection over union of two pieces from one icon. */
export function likeness(svg, points, others) {
  if (points.join() === others.join()) return 1;
  const masks = [points, others].map((ring) => maskOfPiece(svg, ring));
  return count(both(...masks)) / count(either(...masks));
}

/**
 * The icon's kind (`one` part, `close` parts or `far` parts) and the piece's score: for one part its IoU,
 * and for close parts the worse of `kept` and `inside`. Without a piece, the score is 0.
 */
export function judge(svg, points) {
  const ink = filled(opaqueMask(unsized(svg), fitOf(svg)));
  const piece = maskOfPiece(svg, points);
  const { labels, rims } = partsOf(ink);
  if (rims.length === 1) return { kind: 'one', score: count(both(ink, piece)) / count(either(ink, piece)) };
  const size = longerSideOf(rims.flat());
  if (rims.length === 0 || !areWithin(rims, CLOSE_GAP * size))
    return { kind: 'far', score: points.length > 0 ? 1 : 0 };

  const wanted = either(ink, seamsOf(labels, LONGEST_SEAM * size));
  const closing = closed(ink, CLOSING_RADIUS * size);
  const shareInside = (mask) => count(both(piece, filled(mask))) / count(piece) || 0;
  const kept = count(both(wanted, piece)) / count(wanted);
  const inside = shareInside(either(closing, wanted));
  return { kind: 'close', score: Math.min(kept, inside), kept, inside, insideDisc: shareInside(closing) };
}
