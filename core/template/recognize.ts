/** Telling templates from the other kinds of file that are named `.asc`. */

const SIGNATURE_LINE = /^(?:[^\S\r\n\u2028\u2029]|")?[ \t\xa0]*jigwin piece template/im;
const CORNERS_LINE = /^(?:[^\S\r\n\u2028\u2029]|")?[ \t\xa0"]*corners?[ \t\xa0]*[:=：]/im;
const JOINED_CORNERS = /^[ \t]*(?:Title:|Author:|\d+,).*\scorners?[ \t]*[:=][ \t\xa0]*\d/im;

/** Whether the text has a signature or a `Corners:` line, however misspelt or joined to another. */
export function claimsToBeTemplate(text: string): boolean {
  return SIGNATURE_LINE.test(text) || CORNERS_LINE.test(text) || JOINED_CORNERS.test(text);
}

export const BINARY_FILE = 'a binary file';

/** Every other kind shows what it is this early. */
export const HEAD_LENGTH = 65536;

const FOREIGN_KINDS: readonly (readonly [string, RegExp])[] = [
  ['a PGP key, signature or message', /^-----BEGIN PGP /m],
  ['a key or certificate', /^-----BEGIN [A-Z0-9 ]+-----/m],
  ['an LTspice schematic', /^SHEET \d+ \d+ \d+/m],
  ['an ESRI grid', /^[ \t]*n(?:cols|rows)[ \t]+\d+/im],
  ['a CAN log', /^base (?:hex|dec)\s|^Begin Triggerblock|^[ \t]*\d+\.\d+ +\d+ +\w+ +[RT]x /im],
  [
    'an AsciiDoc document',
    /^={1,6} \S|^:!?[\w-]+!?:(?: |$)|^(?:include|image|ifn?def)::|^\[(?:\[[\w-]+\]|source\b.*|NOTE|TIP)\]$/m,
  ],
  ['an AsciiDoc document', /^\uFEFF?\p{L}.*\r?\n={4,}$/mu],
];

/** What else the text is, as in "an ESRI grid". Undefined for anything that may be a template. */
export function foreignKind(text: string): string | undefined {
  if (claimsToBeTemplate(text)) return undefined;
  const head = text.slice(0, HEAD_LENGTH);
  return isBinary(head) ? BINARY_FILE : FOREIGN_KINDS.find(([, sign]) => sign.test(head))?.[0];
}

function isBinary(head: string): boolean {
  const controls = head.match(/[^\P{Cc}\s]|\uFFFD/gu)?.length ?? 0;
  return head.includes('\0') || (controls > 1 && controls > head.length / 20);
}
