/** The data that `core/puzzle/svg.ts` puts in the SVG of a piece alone. */
import type { Element } from 'slimdom';
import type { Points } from '../../core/geometry/polygon';
import type { Corners } from '../../core/template/corners';
import { MIN_ROWS } from '../../core/template/template';
import { applyAffine, invert, toAffine } from '../vector/affine';
import type { Affine } from '../vector/affine';

export interface ExportedPiece {
  readonly title?: string;
  readonly author?: string;
  readonly points: Points;
  /** Absent if the template had none. */
  readonly corners?: Corners;
  /** From the template's units to the SVG's, and back. */
  readonly toSvg: Affine;
  readonly toTemplate: Affine;
}

const NAMESPACE = 'urn:jigwin:piece';
const VERSION = '1';
/** In the SVG's units. No drawing that can be read has a point further out. */
const FURTHEST = 2 ** 31;

/** Undefined if there is none. Data that cannot be used is named in `notes`. */
export function readExportedPiece(root: Element, notes: string[]): ExportedPiece | undefined {
  const data = root.getElementsByTagNameNS(NAMESPACE, 'piece').at(0);
  if (!data) return undefined;
  const isKnown = data.getAttribute('version') === VERSION;
  const piece = isKnown ? readVersion1(data) : undefined;
  if (!piece) {
    const fault = isKnown ? 'is damaged' : 'comes from a later version of Jigwin';
    notes.push(`The template stored in this SVG ${fault}, so the drawing was traced afresh.`);
  }
  return piece;
}

function readVersion1(data: Element): ExportedPiece | undefined {
  const numbers = (name: string): number[] => (data.getAttribute(name)?.match(/[^\s,]+/g) ?? []).map(Number);
  const points = Float64Array.from(numbers('points'));
  const count = points.length / 2;
  const toSvg = toAffine(numbers('matrix'));
  const toTemplate = toSvg && invert(toSvg);
  const vertices = numbers('corners').map((id) => id - 1);
  const isVertex = (vertex: number): boolean => Number.isInteger(vertex) && vertex >= 0 && vertex < count;
  const hasPoints = Number.isInteger(count) && count >= MIN_ROWS - 1;
  if (!toSvg || !toTemplate || !hasPoints) return undefined;
  if (!applyAffine(toSvg, points).every((value) => Math.abs(value) < FURTHEST)) return undefined;
  if (vertices.length > 0 && (vertices.length !== 4 || !vertices.every(isVertex))) return undefined;
  const [title, author] = ['title', 'author'].map((name) => data.getAttribute(name) ?? undefined);
  const corners =
    vertices.length > 0 ? ([vertices[0], vertices[1], vertices[2], vertices[3]] as const) : undefined;
  return { title, author, points, corners, toSvg, toTemplate };
}
