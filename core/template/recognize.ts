/** Telling templates from the other kinds of file that are named `.asc`. */
import type { Template } from './template';

const SIGNATURE_LINE = /^(?:[^\S\r\n\u2028\u2029]|")?[ \t\xa0]*jigwin[^\S\r\n]piece[^\S\r\n]template/im;
const THREE_IDS = String.raw`(?:[^\d\r\n]{0,20}\d{1,9}(?!\d)){3}`;
const CORNERS_LINE = new RegExp(
  String.raw`^(?:[^\S\r\n\u2028\u2029]|")?[ \t\xa0"]*corners?[ \t\xa0]*[:=：]${THREE_IDS}`,
  'im',
);
const JOINED_CORNERS = new RegExp(
  String.raw`^[ \t]*(?:Title:|Author:|\d+,).*\scorners?[ \t]*[:=]${THREE_IDS}`,
  'im',
);

/** Where the text has a signature or a `Corners:` line with ids, however misspelt or joined to another; else -1. */
function indexOfClaim(text: string): number {
  for (const sign of [SIGNATURE_LINE, CORNERS_LINE, JOINED_CORNERS]) {
    const index = text.search(sign);
    if (index >= 0) return index;
  }
  return -1;
}

/** Whether the text says that it is a template, and does not merely quote one. */
export function claimsToBeTemplate(text: string): boolean {
  const claim = indexOfClaim(text);
  return claim >= 0 && !quotingKind(text, claim);
}

/**
 * Spectra and point clouds are `.asc` too, and look just like faulty rows. So it takes the signature, or a
 * list of corners that names these rows, before a file is changed unasked.
 */
export function mayRewrite({ text, tooLarge, signature, cornerList }: Template): boolean {
  if (tooLarge || !claimsToBeTemplate(text)) return false;
  if (signature) return true;
  const found = new Set(cornerList?.ids.map(({ vertex }) => vertex).filter((vertex) => vertex >= 0));
  return cornerList?.line.exact ? found.size >= 3 : found.size === 4 && cornerList?.complete === true;
}

export const BINARY_FILE = 'a binary file';
const ASCIIDOC = 'an AsciiDoc document';

/** Every other kind shows what it is this early. */
export const HEAD_LENGTH = 65536;

const ARMOURED_KINDS: readonly (readonly [string, RegExp])[] = [
  ['a PGP key, signature or message', /^\uFEFF?-----BEGIN PGP /m],
  ['a key or certificate', /^\uFEFF?-----BEGIN [A-Z0-9 ]+-----/m],
];
const ASCIIDOC_SIGNS = [
  /^\uFEFF?={1,6} \S|^:!?[\w-]+!?:(?: |$)|^(?:include|image|ifn?def)::|^\[(?:\[[\w-]+\]|source\b.*|literal|listing|NOTE|TIP)\]$/m,
  /^\uFEFF?\p{L}.*\r?\n={4,}$/mu,
];
const FOREIGN_KINDS: readonly (readonly [string, RegExp])[] = [
  ...ARMOURED_KINDS,
  ['an LTspice schematic', /^SHEET \d+ \d+ \d+/m],
  ['an ESRI grid', /^[ \t]*n(?:cols|rows)[ \t]+\d+/im],
  ['a CAN log', /^base (?:hex|dec)\s|^Begin Triggerblock|^[ \t]*\d+\.\d+ +\d+ +\w+ +[RT]x /im],
  ...ASCIIDOC_SIGNS.map((sign) => [ASCIIDOC, sign] as const),
];

/** What opens or closes a block of quoted text or a table. */
const FENCE = /^(?:-{4,}|\.{4,}|_{4,}|\+{4,}|={4,}|\*{4,}|`{3,}|[|,]={3,})(?=\w*[ \t]*$)/gm;
const ROW = /^[ \t"]*[+-]?[\d.]{1,40}[ \t",;]+[+-]?\.?\d/gm;
/** Three words in a row, or a mark of a list or a block's title. */
const PROSE =
  /^(?!(?:Title|Author|Corners):|#|\/\/)(?:.{0,200}?\p{L}[,.:;*_`]{0,2} [*_`]?\p{L}+[,.:;*_`]{0,2} [*_`]?\p{L}|(?:[*.-]+ |\.)\p{L}|.{0,200}\p{L}[.!?。]$)/mu;

/** What else the text is, as in "an ESRI grid". Undefined for anything that may be a template. */
export function foreignKind(text: string): string | undefined {
  const claim = indexOfClaim(text);
  if (claim >= 0) return quotingKind(text, claim);
  const head = text.slice(0, HEAD_LENGTH);
  if (isBinary(head)) return BINARY_FILE;
  return (
    FOREIGN_KINDS.find(([, sign]) => sign.test(head))?.[0] ??
    (isProse(head) ? `${ASCIIDOC} or other prose` : undefined)
  );
}

/** The kind of document that quotes the template at `claim`, if it is not the whole file. */
function quotingKind(text: string, claim: number): string | undefined {
  if (claim === 0) return undefined;
  const above = text.slice(Math.max(0, claim - HEAD_LENGTH), claim);
  const armoured = ARMOURED_KINDS.find(([, sign]) => sign.test(above));
  if (armoured) return armoured[0];
  const below = text.slice(claim, claim + HEAD_LENGTH);
  const firstRow = below.search(ROW);
  const rest = below.slice(Math.max(0, firstRow));
  const fence = above.match(FENCE)?.at(-1);
  if (fence && rest.match(FENCE)?.includes(fence)) return ASCIIDOC;
  const isSetOff = /^[ \t]+\S/.test(below) && PROSE.test(above);
  const hasMarkup = ASCIIDOC_SIGNS.some((sign) => sign.test(above));
  return isSetOff || (hasMarkup && (PROSE.test(above) || PROSE.test(rest))) ? ASCIIDOC : undefined;
}

/** AsciiDoc needs no heading, nor any other mark. A template that is being started has a key or rows. */
function isProse(head: string): boolean {
  if (/^\W?(?:Title|Corners):/.test(head) || !/[\r\n]/.test(head) || !PROSE.test(head)) return false;
  return (head.match(ROW)?.length ?? 0) < 3 || (head.match(FENCE)?.length ?? 0) > 1;
}

function isBinary(head: string): boolean {
  const controls = head.match(/[^\P{Cc}\s]|\uFFFD/gu)?.length ?? 0;
  return head.includes('\0') || (controls > 1 && controls > head.length / 20);
}
