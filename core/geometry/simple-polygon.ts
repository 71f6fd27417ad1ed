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
}

export function findRingFaults(ring: Points, mostContacts: number): RingFaults {
  const { points, scale } = toWholeNumbers(ring);
  if (isFlat(points)) return { flat: true, contacts: [] };
  const contacts = findContacts(points, mostContacts);
  return {
    flat: false,
    contacts: contacts.map(({ edges, x, y }) => ({ edges, x: x / scale, y: y / scale })),
  };
}

/** Whether the ring has an area and never meets itself. */
export function isSimplePolygon(ring: Points): boolean {
  const { flat, contacts } = findRingFaults(ring, 1);
  return !flat && contacts.length === 0;
}
