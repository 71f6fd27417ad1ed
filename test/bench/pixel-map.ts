import { Resvg } from '@resvg/resvg-wasm';
import assert from 'node:assert/strict';
import inside from 'point-in-polygon';
import { boundingBox } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { bestCorners } from '../../core/puzzle/best-corners';
import { sheetFor } from '../../core/puzzle/paint';
import { buildScene, place } from '../../core/puzzle/scene';
import { pairs } from '../oracle';
import { ring } from '../shapes';
import { bundled, faster, interleavedMedians } from './measure';
import type { Row } from './measure';
import { loadResvg } from '../resvg';

const SIZE = 520;
/** Pieces' numbers are drawn as shades of red this far apart. */
const SHADE = 7;

const { rasterize } = bundled<typeof import('../../core/geometry/rasterize')>('core/geometry/rasterize.ts');

/** Asks only the pieces whose boxes hold the pixel, as anyone would. */
function byPointInPolygon(polygons: readonly Points[]): () => Uint16Array {
  const pieces = polygons.map((points) => ({ corners: pairs(points), box: boundingBox(points) }));
  return () => {
    const owners = new Uint16Array(SIZE * SIZE);
    for (let y = 0.5, pixel = 0; y < SIZE; y++) {
      for (let x = 0.5; x < SIZE; x++) {
        const index = pieces.findIndex(
          ({ corners, box }) =>
            x >= box.left && x <= box.right && y >= box.top && y <= box.bottom && inside([x, y], corners),
        );
        owners[pixel++] = index + 1;
      }
    }
    return owners;
  };
}

/** The SVG is parsed beforehand, and drawn without smoothing, so that resvg does only the same work. */
function byResvg(polygons: readonly Points[]): () => Uint8Array {
  const paths = polygons.map(
    (points, index) => `<path fill="rgb(${SHADE * (index + 1)},0,0)" d="M${points.join(' ')}Z"/>`,
  );
  const drawing = new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" shape-rendering="crispEdges">${paths.join('')}</svg>`,
  );
  return () => {
    const image = drawing.render();
    const { pixels } = image;
    image.free();
    return pixels;
  };
}

export async function run(): Promise<Row[]> {
  await loadResvg();
  const points = ring(200);
  const scene = buildScene({ points, corners: bestCorners(points) ?? null }, { view: 'puzzle' });
  const polygons = scene.pieces.map((piece) => place(piece.points, sheetFor(scene, SIZE)));
  assert.equal(polygons.length, 36);

  // As in the preview, each frame's map takes over the memory of the one before.
  const spare = rasterize(polygons, SIZE, SIZE);
  const ours = () => rasterize(polygons, SIZE, SIZE, spare).owners;
  const perPixel = byPointInPolygon(polygons);
  const resvg = byResvg(polygons);

  const owners = ours();
  const agreement = (ownerOf: (pixel: number) => number): number =>
    owners.filter((owner, pixel) => owner === ownerOf(pixel)).length / owners.length;
  const [tested, drawn] = [perPixel(), resvg()];
  // The peers round differently, which shows only in a pixel whose centre is all but on an edge.
  assert.ok(agreement((pixel) => tested[pixel]) > 0.9999);
  assert.ok(agreement((pixel) => drawn[4 * pixel] / SHADE) > 0.998);

  const rows: Row[] = [];
  for (const [name, peer, times, rounds] of [
    ['point-in-polygon', perPixel, 150, 31],
    ['resvg', resvg, 2, 301],
  ] as const) {
    const medians = await interleavedMedians({ ours, peer }, { rounds, warmUp: rounds >> 1 });
    rows.push({
      work: '520×520 in 6×6, to a pixel map',
      unit: 'ms',
      ours: medians.ours,
      peer: { name, value: medians.peer },
      reach: faster(times),
    });
  }
  return rows;
}
