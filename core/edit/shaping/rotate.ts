import { boundingBox, pickVertices, vertexAt, vertexCount } from '../../geometry/polygon';
import type { Points } from '../../geometry/polygon';
import { isSimplePolygon } from '../../geometry/simple-polygon';
import { mostDecimalsIn, roundTo } from '../../template/number';
import { EXTRA_DECIMALS, tidyDecimals } from './tidy';

/**
 * The ring with the vertices, or all if none is given, turned clockwise about the middle of their box.
 * They get more decimals where fewer would make a crossing.
 */
export function rotateVertices(points: Points, vertices: readonly number[], degrees: number): Points {
  const turned = vertices.length > 0 ? vertices : [...Array(vertexCount(points)).keys()];
  const { left, top, right, bottom } = boundingBox(pickVertices(points, turned));
  const centre = { x: left / 2 + right / 2, y: top / 2 + bottom / 2 };
  const angle = ((degrees % 360) * Math.PI) / 180;
  // A right angle's sine and cosine are whole numbers, but not as they are computed.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) =>
    degrees % 90 === 0 ? Math.round(value) : value,
  );
  const withDecimals = (decimals: number): Points => {
    const ring = points.slice();
    for (const vertex of turned) {
      const { x, y } = vertexAt(points, vertex);
      const [dx, dy] = [x - centre.x, y - centre.y];
      ring[2 * vertex] = roundTo(centre.x + cos * dx - sin * dy, decimals);
      ring[2 * vertex + 1] = roundTo(centre.y + sin * dx + cos * dy, decimals);
    }
    return ring;
  };

  const fewest = Math.max(tidyDecimals(points), mostDecimalsIn(points));
  const ring = withDecimals(fewest);
  return isSimplePolygon(ring) || !isSimplePolygon(points) ? ring : withDecimals(fewest + EXTRA_DECIMALS);
}
