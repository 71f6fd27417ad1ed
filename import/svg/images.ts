import { unescape } from 'node:querystring';
import type { Element } from 'slimdom';
import { Refusal } from '../../core/refusal';
import { readBitmap, toPagePicture } from '../bitmap/decode';
import { formatOf } from '../file-format';
import { OverLimit } from '../limits';
import { elementsOf, hrefOf, parseSvg, serialize, setHref } from './document';
import { prepare } from './prepare';

/** In pixels. resvg decodes an image anew for each look at the drawing. */
const LONGEST_SIDE = 2048;
const LONGEST_NAME = 60;

/**
 * Embeds each image again in a form that resvg reads, and takes out those that are damaged or linked.
 * Refuses the drawing if one is past the limits. It `isLossy` if one of them is, as a photo is.
 */
export async function prepareImages(root: Element, warnings: Set<string>): Promise<{ isLossy: boolean }> {
  const links = new Set<string>();
  let isLossy = false;
  for (const element of elementsOf(root).filter(({ localName }) => /^(image|feImage|use)$/.test(localName))) {
    const target = hrefOf(element);
    if (target === '' || target.startsWith('#')) continue;
    if (!/^data:/i.test(target)) {
      links.add(target);
      element.remove();
      continue;
    }
    try {
      isLossy = (await embedAgain(element, bytesOf(target), warnings)) || isLossy;
    } catch (error) {
      if (error instanceof OverLimit)
        throw new OverLimit(`An embedded image cannot be drawn. ${error.message}`);
      if (!(error instanceof Refusal)) throw error;
      warnings.add(`An embedded image was left out. ${error.message}`);
      element.remove();
    }
  }
  if (links.size > 0) warnings.add(describeLinks([...links]));
  return { isLossy };
}

/** Answers whether the image is lossy. */
async function embedAgain(image: Element, bytes: Uint8Array, warnings: Set<string>): Promise<boolean> {
  const format = await formatOf(bytes);
  if (format === 'SVG' || format === 'gzip') {
    const root = await parseSvg(bytes);
    await prepare(root, warnings);
    const { isLossy } = await prepareImages(root, warnings);
    embed(image, 'svg+xml', Buffer.from(serialize(root)));
    return isLossy;
  }
  const { pixels, width, height, isLossy } = await readBitmap(bytes, (size) =>
    Math.ceil(Math.max(size.width, size.height) / LONGEST_SIDE),
  );
  const picture = await toPagePicture(pixels, isLossy);
  embed(image, picture.kind, picture.bytes);
  // resvg would give a missing side the length of the shrunken picture's, whatever the other side is.
  const [across, down] = ['width', 'height'].map((side) => parseFloat(image.getAttribute(side) ?? ''));
  if (Number.isNaN(across)) image.setAttribute('width', String((down * width) / height || width));
  if (Number.isNaN(down)) image.setAttribute('height', String((across * height) / width || height));
  return isLossy;
}

function embed(image: Element, type: string, bytes: Uint8Array): void {
  setHref(image, `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`);
}

function bytesOf(dataUrl: string): Uint8Array {
  const comma = dataUrl.indexOf(',');
  const data = unescape(dataUrl.slice(comma + 1));
  return Buffer.from(data, /;\s*base64\s*$/i.test(dataUrl.slice(0, comma)) ? 'base64' : 'utf8');
}

function describeLinks([first, ...others]: string[]): string {
  const link = first.replace(/\s+/g, ' ');
  const name = link.length > LONGEST_NAME ? `…${link.slice(-LONGEST_NAME)}` : link;
  const subject =
    others.length > 0 ? `images "${name}" and ${others.length} more were` : `image "${name}" was`;
  return `The linked ${subject} left out, as no other file is read. Embed an image to keep it.`;
}
