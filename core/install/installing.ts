/** What the editor's and the command line's Install have in common. */
import type { Report } from '../check/check';

/** Windows keeps these names for devices, whatever blanks and suffixes follow. */
export const DEVICE_NAME = /^(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?=$|\.)/i;

export const PROTECTED_FOLDER_ADVICE =
  'Windows lets only an administrator write under Program Files. Copy the file there in File Explorer, ' +
  "which asks for permission, or give yourself the right to modify the Pieces folder (the folder's Properties, Security).";

export const TOO_LARGE = 'it is too large to check';

/** A piece is named `.asc`, and Windows forbids some characters and names. */
export function installedName(name: string): string {
  const stem = name
    .replace(/(\.asc)?\.txt$|\.asc$/i, '')
    .replace(/[<>:"/\\|?*\p{Cc}]+/gu, '-')
    .trim()
    .replace(DEVICE_NAME, '$1-piece');
  return (stem || 'piece') + (/\.asc$/i.exec(name)?.[0] ?? '.asc');
}

/** The folder's entry of that name, if any. To Windows, `CAT.ASC` is `cat.asc`. */
export function namesakeIn(folder: readonly string[], name: string): string | undefined {
  return folder.includes(name) ? name : folder.find((entry) => entry.toLowerCase() === name.toLowerCase());
}

/**
 * Given the entries of the folder that the user chose, the subfolder that the game reads its pieces from
 * if that is the game's own folder, and otherwise undefined.
 */
export function piecesSubfolder(entries: readonly string[]): string | undefined {
  return namesakeIn(entries, 'jigwin.exe') && (namesakeIn(entries, 'Pieces') ?? 'Pieces');
}

/** Why the file cannot be installed, whatever levels the user has given the rules. */
export function unfitReason({ foreign, template }: Report): string | undefined {
  if (foreign) return `it looks like ${foreign}, not a piece template`;
  return template.tooLarge ? TOO_LARGE : undefined;
}
