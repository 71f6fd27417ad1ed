import type { Picture } from './layer';
import type { PictureFile } from './picture-file';

/** In pixels. No screen shows more, and a larger picture is slow to draw. */
const LONGEST_SIDE = 4096;

/** Upright, whichever way the camera was held. Rejects if the picture is damaged. */
export async function decodePicture({ kind, bytes }: PictureFile): Promise<Picture> {
  const blob = new Blob([bytes.slice()], { type: kind === 'svg' ? 'image/svg+xml' : `image/${kind}` });
  if (kind !== 'svg') return shrink(await createImageBitmap(blob, { imageOrientation: 'from-image' }));

  // As an image, an SVG runs no script and fetches nothing.
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function shrink(bitmap: ImageBitmap): Promise<ImageBitmap> {
  const scale = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  const smaller = await createImageBitmap(bitmap, {
    resizeWidth: Math.ceil(bitmap.width * scale),
    resizeHeight: Math.ceil(bitmap.height * scale),
    resizeQuality: 'high',
  });
  bitmap.close();
  return smaller;
}
