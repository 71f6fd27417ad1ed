/** The only module that touches ImageMagick. As WebAssembly, it can reach neither files nor the network. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ColorProfile,
  ColorSpace,
  CompressionMethod,
  ConfigurationFiles,
  Interlace,
  MagickColors,
  MagickError,
  MagickFormat,
  MagickGeometry,
  MagickImage,
  MagickImageCollection,
  MagickReadSettings,
  Orientation,
  PixelChannel,
  initializeImageMagick,
} from '@imagemagick/magick-wasm';
import type { IMagickImage } from '@imagemagick/magick-wasm';
import type { Pixels } from '../../core/geometry/pixels';
import { Refusal } from '../../core/refusal';
import type { BitmapFormat } from '../importers';
import { requirePixelCount } from '../limits';
import { shrink } from './shrink';
import { SRGB_PROFILE } from './srgb-profile';

const CODERS: Record<BitmapFormat, MagickFormat> = {
  PNG: MagickFormat.Png,
  JPEG: MagickFormat.Jpeg,
  GIF: MagickFormat.Gif,
  BMP: MagickFormat.Bmp,
  WebP: MagickFormat.WebP,
  TIFF: MagickFormat.Tiff,
  AVIF: MagickFormat.Avif,
  HEIC: MagickFormat.Heic,
};

/** ImageMagick also has coders that run scripts and open files. */
const POLICY = `<policymap>
  <policy domain="delegate" rights="none" pattern="*"/>
  <policy domain="coder" rights="none" pattern="*"/>
  <policy domain="coder" rights="read|write" pattern="{${[...Object.values(CODERS), MagickFormat.Rgba].join()}}"/>
</policymap>`;

const CUT_SHORT = /premature end of jpeg|end ?of ?file|insufficient|not enough/i;
/** libjpeg only warns of these, and makes up the pixels that it lacks. */
const LOST_PIXELS = /premature end|bad (huffman|arithmetic) code|instead of RST/i;

const RGB = [PixelChannel.Red, PixelChannel.Green, PixelChannel.Blue];
const GREY = RGB.map(() => PixelChannel.Gray);

const JPEG_FACTORS = [8, 4, 2, 8 / 5, 8 / 6, 8 / 7];

/** Pixels leave ImageMagick's memory, which never shrinks, this many at a time. */
const PIXELS_AT_ONCE = 1 << 20;

/** Its width and height are those of the upright picture at its full size. */
export interface BitmapHeader {
  readonly width: number;
  readonly height: number;
  /** It is animated or has several pages. Only the first is decoded. */
  readonly hasMoreFrames: boolean;
  /** Such a JPEG is held whole while it is decoded, however much it is shrunk. */
  readonly isProgressive: boolean;
}

export interface DecodedBitmap extends BitmapHeader {
  readonly pixels: Pixels;
  readonly isLossy: boolean;
}

/** By which factor at most to shrink a picture of this size. 1 or less leaves it as it is. */
export type ShrinkFactor = (header: BitmapHeader) => number;

let loaded: Promise<void> | undefined;

function loadMagick(): Promise<void> {
  ConfigurationFiles.default.policy.data = POLICY;
  return (loaded ??= initializeImageMagick(readFileSync(join(__dirname, 'magick.wasm'))));
}

/** Upright and in sRGB. A picture past the limits is refused before it is decoded. */
export async function decodeBitmap(
  bytes: Uint8Array,
  format: BitmapFormat,
  shrinkFactor: ShrinkFactor,
): Promise<DecodedBitmap> {
  await loadMagick();
  const image = MagickImage.create();
  try {
    const { header, orientation } = readHeader(bytes, format);
    const { width, height } = header;
    requirePixelCount(width, height);
    const factor = Math.max(1, shrinkFactor(upright(header, orientation)));
    // libjpeg can shrink as it decodes, in a fraction of the time and memory.
    const early = format === 'JPEG' ? (JPEG_FACTORS.find((each) => each <= factor) ?? 1) : 1;
    readFirstFrame(image, bytes, format, early > 1 ? `${width / early}x${height / early}` : undefined);
    const isLossy = isLossyImage(image, format);
    if (format === 'GIF') placeOnCanvas(image, width, height);
    const uprightHeader = upright(header, image.orientation);
    if (image.orientation > Orientation.TopLeft) image.autoOrient();
    if (image.colorSpace !== ColorSpace.Gray) convertToSrgb(image);
    return { ...uprightHeader, pixels: pixelsOf(image, Math.floor(factor / early)), isLossy };
  } catch (error) {
    throw error instanceof MagickError ? damaged(format, error) : error;
  } finally {
    image.dispose();
  }
}

export async function encodeBitmap(pixels: Pixels, format: 'PNG' | 'JPEG'): Promise<Uint8Array> {
  await loadMagick();
  const { width, height, data } = pixels;
  const image = MagickImage.create();
  try {
    const settings = new MagickReadSettings({ format: MagickFormat.Rgba, width, height, depth: 8 });
    image.read(new Uint8Array(data.buffer, data.byteOffset, data.length), settings);
    // For a PNG, the tens are the effort to spend on packing, and the ones name a filter.
    image.quality = format === 'PNG' ? 11 : 85;
    image.strip();
    return image.write(CODERS[format], (written) => written.slice());
  } finally {
    image.dispose();
  }
}

function upright(stored: BitmapHeader, orientation: Orientation): BitmapHeader {
  return orientation < Orientation.LeftTop
    ? stored
    : { ...stored, width: stored.height, height: stored.width };
}

/** With the picture's size as it is stored. */
function readHeader(
  bytes: Uint8Array,
  format: BitmapFormat,
): { header: BitmapHeader; orientation: Orientation } {
  const frames = MagickImageCollection.create();
  try {
    const settings = new MagickReadSettings({ format: CODERS[format], frameIndex: 0, frameCount: 2 });
    // A picture that claims to be too large is refused for that, even if it is damaged too.
    settings.setDefine('png:ignore-crc', 'true');
    frames.ping(bytes, settings);
    if (frames.length === 0) throw damaged(format);
    const [first] = frames;
    const canvas = format === 'GIF' ? first.page : first;
    const header = {
      width: Math.max(first.width, canvas.width),
      height: Math.max(first.height, canvas.height),
      hasMoreFrames: frames.length > 1,
      isProgressive: first.interlace === Interlace.Jpeg,
    };
    return { header, orientation: first.orientation };
  } finally {
    frames.dispose();
  }
}

function readFirstFrame(
  image: IMagickImage,
  bytes: Uint8Array,
  format: BitmapFormat,
  jpegSize?: string,
): void {
  const settings = new MagickReadSettings({ format: CODERS[format], frameIndex: 0, frameCount: 1 });
  if (jpegSize) settings.setDefine('jpeg:size', jpegSize);
  const warnings: MagickError[] = [];
  image.onWarning = ({ error }) => warnings.push(error, ...error.relatedErrors);
  image.read(bytes, settings);
  const loss = warnings.find(({ message }) => LOST_PIXELS.test(message));
  if (loss) throw damaged(format, loss);
}

/** A GIF's frame may cover only part of its canvas. */
function placeOnCanvas(frame: IMagickImage, width: number, height: number): void {
  if (frame.width === width && frame.height === height) return;
  const { x, y } = frame.page;
  frame.hasAlpha = true;
  frame.extent(new MagickGeometry(-x, -y, width, height), MagickColors.Transparent);
}

function convertToSrgb(image: IMagickImage): void {
  try {
    // Most profiles are sRGB already, and converting a photo takes seconds.
    const profile = image.getColorProfile();
    if (profile && !profile.description?.startsWith('sRGB'))
      image.transformColorSpace(new ColorProfile(SRGB_PROFILE));
  } catch {
    // A browser ignores a damaged profile too.
  }
  image.colorSpace = ColorSpace.sRGB;
}

function isLossyImage({ compression, quality }: IMagickImage, format: BitmapFormat): boolean {
  // ImageMagick gives a lossless WebP the quality 100.
  if (format === 'WebP') return quality < 100;
  return format === 'AVIF' || format === 'HEIC' || compression === CompressionMethod.JPEG;
}

function pixelsOf(image: IMagickImage, factor: number): Pixels {
  const width = Math.ceil(image.width / factor);
  const height = Math.ceil(image.height / factor);
  const data = new Uint8ClampedArray(4 * width * height);
  const rows = factor * Math.ceil(PIXELS_AT_ONCE / image.width / factor);
  // The library can give RGBA too, but in a new array each time, and 40 MB of those pile up before any is freed.
  const strip = new Uint8ClampedArray(4 * image.width * Math.min(rows, image.height)).fill(255);
  image.getPixels((pixels) => {
    const colours = image.colorSpace === ColorSpace.Gray ? GREY : RGB;
    const channels = [...colours, ...(image.hasAlpha ? [PixelChannel.Alpha] : [])];
    for (let y = 0; y < image.height; y += rows) {
      const size = { width: image.width, height: Math.min(rows, image.height - y) };
      const area = pixels.getReadOnlyArea(0, y, size.width, size.height);
      // The library passes a null pointer on as a view of the start of its memory.
      if (area.byteOffset === 0) throw new Error('out of memory');
      channels.forEach((channel, to) =>
        copyChannel(area, pixels.getChannelIndex(channel), image.channelCount, strip, to),
      );
      const shrunk = shrink({ ...size, data: strip.subarray(0, 4 * size.width * size.height) }, factor);
      data.set(shrunk.data, (4 * width * y) / factor);
    }
  });
  return { width, height, data };
}

function copyChannel(
  source: ArrayLike<number>,
  first: number,
  step: number,
  rgba: Uint8ClampedArray,
  slot: number,
): void {
  for (let from = first, to = slot; from < source.length; from += step, to += 4) rgba[to] = source[from];
}

function damaged(format: BitmapFormat, cause?: MagickError): Refusal {
  const fault = cause && CUT_SHORT.test(cause.message) ? 'it is cut short' : 'its pixels cannot be read';
  return new Refusal(`The ${format} is damaged: ${fault}.`);
}
