/** Where an outline that the server has not seen yet meets itself, by the checker's own test. */
import { toPoints } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import { findRingFaults } from '../../../core/geometry/simple-polygon';
import type { RingFaults } from '../../../core/geometry/simple-polygon';

const MOST_MARKS = 50;

export function crossingsOf(points: Points): Points {
  return crossingFinder()(points);
}

/** For the frames of one gesture. It is quick where a frame differs from the last in a few vertices. */
export function crossingFinder(): (points: Points) => Points {
  let faults: RingFaults | undefined;
  return (points) => {
    faults = findRingFaults(points, MOST_MARKS, faults);
    return toPoints(faults.contacts);
  };
}
