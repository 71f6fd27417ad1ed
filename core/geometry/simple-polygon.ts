/** The one answer to "does this ring cross itself". It judges the decimals as they would be written. */
import { findContacts, isFlat, safeScale } from './crossings';
import type { Contact } from './crossings';
import type { Points } from './polygon';
import { staysSimple } from './ring-change';
import { toWholeNumbers, wholeScale } from './whole-numbers';

export interface RingFaults {
  /** All vertices lie on one line. Contacts are then not looked for. */
  readonly flat: boolean;
  /** In the ring's own units. At least one if it meets itself. */
  readonly contacts: readonly Contact[];
  /** The latest version of the ring that was simple. */
  readonly lastSimple: JudgedRing | undefined;
}

interface JudgedRing {
  readonly ring: Points;
  /** A power of ten that makes it whole. Without one, it has too many digits and is judged as doubles. */
  readonly scale: number | undefined;
}

/**
 * With what was found of an earlier version, only the edges that have changed since need testing.
 * The result refers to `ring`, which must then stay as it is.
 */
export function findRingFaults(ring: Points, mostContacts: number, previous?: RingFaults): RingFaults {
  const lastSimple = previous?.lastSimple;
  if (lastSimple && isStillSimple(ring, lastSimple))
    return { flat: false, contacts: [], lastSimple: { ...lastSimple, ring } };
  const { points, scale } = toWholeNumbers(ring);
  if (isFlat(points)) return { flat: true, contacts: [], lastSimple };
  const contacts = findContacts(points, mostContacts);
  return {
    flat: false,
    contacts: contacts.map(({ edges, x, y }) => ({ edges, x: x / scale, y: y / scale })),
    lastSimple: contacts.length === 0 && mostContacts > 0 ? { ring, scale: wholeScale(ring) } : lastSimple,
  };
}

/** Only where the ring is judged in the same way as the old one, so that the answer is that of a fresh test. */
function isStillSimple(ring: Points, { ring: old, scale }: JudgedRing): boolean {
  if (scale !== undefined) {
    return staysSimple(ring, old, (excerpt) =>
      wholeScale(excerpt, scale) === scale ? toWholeNumbers(excerpt).points : undefined,
    );
  }
  const areDoubles = wholeScale(ring) === undefined && safeScale(ring) === 1 && safeScale(old) === 1;
  return areDoubles && staysSimple(ring, old, (excerpt) => excerpt);
}

/** Whether the ring has an area and never meets itself. */
export function isSimplePolygon(ring: Points): boolean {
  const { flat, contacts } = findRingFaults(ring, 1);
  return !flat && contacts.length === 0;
}
