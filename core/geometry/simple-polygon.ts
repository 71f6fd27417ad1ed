/** The one answer to "does this ring cross itself". It judges the decimals as they would be written. */
import { findContacts, isFlat } from './crossings';
import type { Contact } from './crossings';
import type { Points } from './polygon';
import { toWholeNumbers } from './whole-numbers';

export interface RingFaults {
  /** All vertices lie on one line. Contacts are then not looked for. */
  readonly flat: boolean;
  /** In the ring's own units. At least one if it meets itself. */
  readonly contacts: readonly Contact[];
  /** In whole numbers, the latest version of the ring that was simple. */
  readonly simpleRing: Points | undefined;
}

/** With what was found of an earlier version, only the edges that have changed since need testing. */
export function findRingFaults(ring: Points, mostContacts: number, previous?: RingFaults): RingFaults {
  const simpleRing = previous?.simpleRing;
  const { points, scale } = toWholeNumbers(ring);
  if (isFlat(points)) return { flat: true, contacts: [], simpleRing };
  const contacts = findContacts(points, mostContacts, simpleRing);
  return {
    flat: false,
    contacts: contacts.map(({ edges, x, y }) => ({ edges, x: x / scale, y: y / scale })),
    simpleRing: contacts.length === 0 && mostContacts > 0 ? points : simpleRing,
  };
}

/** Whether the ring has an area and never meets itself. */
export function isSimplePolygon(ring: Points): boolean {
  const { flat, contacts } = findRingFaults(ring, 1);
  return !flat && contacts.length === 0;
}
