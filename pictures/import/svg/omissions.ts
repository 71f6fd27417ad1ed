import { Refusal } from '../../../core/refusal';
import { readPictureHeader } from '../../header';

const LIVE_TEXT =
  /<(?:\w+:)?(text|flowRoot|foreignObject)(?:\s[^<>]*)?(?<!\/)>(?:\s|<(?!\/(?:\w+:)?\1>)[^<>]*>)*[^\s<]/;
const REFERENCE = /<(?:\w+:)?(image|feImage|use)\s[^<>]*?\bhref\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const LONGEST_NAME = 60;

/**
 * What resvg would leave out without a word, as sentences for the user. Refuses the drawing if a picture
 * inside it is past the limits, before anything decodes that.
 */
export function findOmissions(svg: string): string[] {
  const source = svg.replace(/<!--.*?(-->|$)/gs, '');
  const omissions = new Set<string>();
  if (LIVE_TEXT.test(source)) {
    omissions.add('Live text cannot be drawn and was left out. Convert the text to paths to keep it.');
  }
  const links = new Set<string>();
  for (const [, , doubleQuoted = '', singleQuoted = ''] of source.matchAll(REFERENCE)) {
    const target = (doubleQuoted + singleQuoted).trim();
    if (target.startsWith('data:')) {
      const fault = faultOfEmbedded(target);
      if (fault) omissions.add(`An embedded image was left out. ${fault}`);
    } else if (target && !target.startsWith('#')) links.add(target);
  }
  if (links.size > 0) omissions.add(describeLinks([...links]));
  return [...omissions];
}

function faultOfEmbedded(uri: string): string | undefined {
  const comma = uri.indexOf(',');
  if (!uri.slice(0, comma).endsWith(';base64')) return undefined;
  // Inkscape breaks the lines of base64 with character references.
  const header = readPictureHeader(
    Buffer.from(uri.slice(comma + 1).replace(/&#\w+;|%0[AD]|%20/gi, ''), 'base64'),
  );
  if (header.kind !== 'refused') return undefined;
  if (header.tooLarge) throw new Refusal(`An embedded image cannot be drawn. ${header.reason}`);
  return uri.startsWith('data:image/gif') ? undefined : header.reason;
}

function describeLinks([first, ...others]: string[]): string {
  const name = first.length > LONGEST_NAME ? `…${first.slice(-LONGEST_NAME)}` : first;
  const subject =
    others.length > 0 ? `images "${name}" and ${others.length} more were` : `image "${name}" was`;
  return `The linked ${subject} left out, as no other file is read. Embed an image to keep it.`;
}
