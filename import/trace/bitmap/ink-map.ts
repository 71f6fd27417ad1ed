import { nearestInk } from './nearest';
import type { Plane } from './plane';
import { findRegions, indexRegions } from './regions';
import type { Region } from './regions';

/** A plane that no longer changes, with what is worked out about it when it is first needed. */
export class InkMap {
  private knownParts?: readonly Region[];
  private knownPartAt?: Int32Array;
  private knownNearest?: Int32Array;

  constructor(readonly plane: Plane) {}

  get parts(): readonly Region[] {
    return (this.knownParts ??= findRegions(this.plane, 'ink'));
  }

  /** For each pixel, the index of its part, or -1. */
  get partAt(): Int32Array {
    return (this.knownPartAt ??= indexRegions(this.parts, this.plane.data.length));
  }

  /** For each pixel, the nearest pixel of ink. */
  get nearest(): Int32Array {
    return (this.knownNearest ??= nearestInk(this.plane));
  }
}
