import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MAX_PICTURE_PIXELS, readPictureHeader } from '../../pictures/header';
import { jpeg, paint, png, svg, withOrientation } from '../pictures/samples';

/** Whatever is done to a picture, its header reads as one within the limits or as a refusal with a reason. */
export function fuzzPictureHeaders({ seed, numRuns }) {
  const pixels = paint(9, 5, (x, y) => [20 * x, 40 * y, 0]);
  const pictures = [
    png(pixels),
    jpeg(pixels),
    withOrientation(jpeg(pixels), 6),
    withOrientation(jpeg(pixels), 3, 'II'),
    svg(''),
  ];
  const bytes = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0xff, 0xc0, 0xd9, 0xda, 0xe1), fc.nat(255));
  // Most of what is read lies in the first bytes.
  const places = fc.oneof(fc.nat(48), fc.nat(250), fc.nat(800));
  const splices = fc.array(
    fc.tuple(places, fc.option(fc.nat(900), { freq: 2 }), fc.array(bytes, { maxLength: 4 })),
    { maxLength: 6 },
  );

  fc.assert(
    fc.property(fc.constantFrom(...pictures), splices, (picture, damage) => {
      const damaged = [...picture];
      for (const [at, length, insert] of damage) damaged.splice(at, length ?? insert.length, ...insert);
      // A view into a larger buffer, as Node hands out.
      const header = readPictureHeader(Uint8Array.from([0xff, ...damaged, 0xff, 0xd9]).subarray(1, -2));
      assert.deepEqual(header, readPictureHeader(Uint8Array.from(damaged)));
      if (header.kind === 'refused') assert.match(header.reason, /^[A-Za-z].*\.$/);
      else if (header.kind !== 'svg') {
        assert.ok(header.width * header.height >= 1 && header.width * header.height <= MAX_PICTURE_PIXELS);
        assert.ok(header.orientation >= 1 && header.orientation <= 8);
      }
    }),
    { seed, numRuns },
  );
}
