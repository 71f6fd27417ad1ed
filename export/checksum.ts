/**
 * An export carries a checksum of itself, in a comment at its end. A file whose checksum holds is Jigwin's
 * own and unedited, and so can be replaced without asking.
 */
import { createHash } from 'node:crypto';

const LABEL = 'Jigwin checksum 1: ';
export const CHECKSUM_LENGTH = LABEL.length + 64;

/** For a file in which these bytes come before it. After it comes only the format's fixed ending. */
export function checksumOf(head: readonly Uint8Array[], endingLength: number): string {
  const hash = createHash('sha256');
  for (const part of head) hash.update(part);
  return LABEL + hash.update(String(endingLength)).digest('hex');
}

export function hasValidChecksum(file: Buffer): boolean {
  const start = file.lastIndexOf(LABEL);
  const end = start + CHECKSUM_LENGTH;
  return (
    start >= 0 &&
    file.toString('latin1', start, end) === checksumOf([file.subarray(0, start)], file.length - end)
  );
}

export function withChecksum(head: string, ending: string): Buffer {
  const bytes = Buffer.from(head);
  return Buffer.concat([bytes, Buffer.from(checksumOf([bytes], ending.length) + ending)]);
}

export function markupWithChecksum(markup: string): Buffer {
  return withChecksum(`${markup}<!-- `, ' -->\n');
}
