/** The outlines that the ordinary pieces must fill the space between: the fun pieces' and the border. */
import { signedArea } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { reversePoints, transformPoints } from '../geometry/transform';
import { normalizingTransform } from '../puzzle/normalize';
import type { PlacedPiece } from './puzzle-file';

/** A template's outline on the board, in cells, clockwise. */
export function placeOutline(
  points: Points,
  { x, y, size, angle, mirror }: Omit<PlacedPiece, 'template'>,
): Points {
  const ring = transformPoints(normalizingTransform(points, null), points);
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  for (let i = 0; i < ring.length; i += 2) {
    const [across, down] = [(mirror ? -size : size) * ring[i], size * ring[i + 1]];
    ring[i] = x + cos * across - sin * down;
    ring[i + 1] = y + sin * across + cos * down;
  }
  return signedArea(ring) < 0 ? reversePoints(ring) : ring;
}
