/** A scene as a file's content, for `jigwin render` and Export Picture alike. */
import type { Pixels } from '../core/geometry/pixels';
import { boardPicture, paintScene, sheetFor } from '../core/puzzle/paint';
import { place } from '../core/puzzle/scene';
import type { Scene } from '../core/puzzle/scene';
import { sceneToSvg } from '../core/puzzle/svg';
import { PictureWorker } from './picture-worker';
import { encodePng } from './png';

const SCENE_FORMATS = ['png', 'svg', 'json'] as const;
export type SceneFormat = (typeof SCENE_FORMATS)[number];

export interface SceneFileOptions {
  readonly format: SceneFormat;
  /** In pixels. */
  readonly width: number;
  readonly title: string | null;
  /** A PNG or JPEG for the puzzle view to cut, in place of the default picture. */
  readonly picture?: Uint8Array;
}

/** The format that a file's name asks for, in any letter case. */
export function formatOf(name: string): SceneFormat | undefined {
  return SCENE_FORMATS.find((format) => name.toLowerCase().endsWith(`.${format}`));
}

/** Rejects with a `Refusal` if the picture is at fault. */
export async function sceneToFile(scene: Scene, options: SceneFileOptions): Promise<Uint8Array> {
  const { format, width, title } = options;
  if (format === 'json') return Buffer.from(sceneToJson(scene, width));
  const { height } = sheetFor(scene, width);
  const picture = options.picture && (await decode(options.picture, Math.max(width, height)));
  if (format === 'png') return encodePng(paintScene(scene, width, picture));

  const pictureUrl = scene.view === 'puzzle' ? dataUrl(boardPicture(picture, width, height)) : undefined;
  return Buffer.from(sceneToSvg(scene, { width, title, pictureUrl }));
}

async function decode(bytes: Uint8Array, shorterSide: number): Promise<Pixels> {
  const worker = new PictureWorker();
  try {
    return await worker.decode(bytes, shorterSide);
  } finally {
    worker.dispose();
  }
}

function dataUrl(pixels: Pixels): string {
  return `data:image/png;base64,${Buffer.from(encodePng(pixels)).toString('base64')}`;
}

function sceneToJson(scene: Scene, width: number): string {
  const sheet = sheetFor(scene, width);
  const pieces = scene.pieces.map(({ row, column, fun, points }) => {
    const placed = place(points, sheet);
    const pairs = Array.from({ length: placed.length / 2 }, (_, i) => [placed[2 * i], placed[2 * i + 1]]);
    return { row, column, fun, points: pairs };
  });
  return `${JSON.stringify({ width, height: (width * scene.height) / scene.width, pieces })}\n`;
}
