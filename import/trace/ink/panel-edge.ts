/** Where a drawing meets the edge of its frame or sheet. */
import { boundingBox, longerSide } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import { rasterize } from '../../../core/geometry/rasterize';
import { depthIn } from '../bitmap/hull';
import { FULL, copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillRegion, findHoles, findRegions } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';

/** What keeps within this share of a panel's length from its edge is the frame, or the table. */
const RIM = 0.035;

/** Erases what is left of the frame, and closes the outlines that stand on it. */
export function tidyPanelEdge(coverage: Plane, panel: Points): void {
  const { width } = coverage;
  const rim = RIM * longerSide(boundingBox(panel));
  const isDeep = (pixel: number): boolean => depthIn(panel, pixel % width, Math.floor(pixel / width)) > rim;
  const reachesIn = ({ runs }: Region): boolean =>
    runs.some((start, i) => i % 2 === 0 && [start, (start + runs[i + 1]) >> 1, runs[i + 1] - 1].some(isDeep));
  for (const region of findRegions(coverage, 'ink'))
    if (!reachesIn(region)) fillRegion(coverage.data, region, 0);
  for (const inside of enclosedByEdge(coverage, panel, rim)) fillRegion(coverage.data, inside, FULL);
}

/** The blanks that ink and one side of the panel enclose. The background reaches into its corners. */
function enclosedByEdge(coverage: Plane, panel: Points, rim: number): Region[] {
  const walled = copyPlane(coverage);
  const { owners } = rasterize([panel], coverage.width, coverage.height);
  for (let pixel = 0; pixel < owners.length; pixel++) if (!owners[pixel]) walled.data[pixel] = FULL;
  const ownHoles = new Set(findHoles(coverage).map(({ runs }) => runs[0]));
  const { left, top, right, bottom } = boundingBox(panel);
  const sidesReached = (blank: Region): number =>
    [blank.left - left, blank.top - top, right - blank.right, bottom - blank.bottom].filter(
      (gap) => gap < rim,
    ).length;
  return findHoles(walled).filter((blank) => !ownHoles.has(blank.runs[0]) && sidesReached(blank) === 1);
}
