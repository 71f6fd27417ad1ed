import { nearestVertex, vertexAt } from '../../geometry/polygon';
import type { Points } from '../../geometry/polygon';
import type { Outline } from '../../puzzle/scene';
import { THIN_WIDTH } from '../../puzzle/thin-limits';
import { findThinParts } from '../../puzzle/thin-parts';
import { tuckedCorners } from '../../puzzle/tucked';
import { cornerDirection, mapCorners } from '../../template/corners';
import type { Corners } from '../../template/corners';

/** A test of whether a simple ring, with the outline's corners, has no more tucked corners or thin parts. */
export function asSturdyAs({ points, corners }: Outline, width = THIN_WIDTH): (ring: Points) => boolean {
  if (!corners) return () => true;
  const faultsOf = (ring: Points, four: Corners): number[] => [
    tuckedCorners(ring, four).length,
    findThinParts(ring, four, width).length,
  ];
  const before = faultsOf(points, corners);
  return (ring) => {
    const carried = mapCorners(corners, (vertex) => nearestVertex(ring, vertexAt(points, vertex)));
    return (
      cornerDirection(carried) !== 0 && faultsOf(ring, carried).every((count, kind) => count <= before[kind])
    );
  };
}
