export const HEADER = ['Jigwin piece template version 1.0', 'Title: Sample'];

/** A template's text from its corners, and its rows with `|` between them. */
export function template(corners: string, rows: string, header = HEADER): string {
  return [...header, `Corners: ${corners}`, ...rows.split(' | '), ''].join('\n');
}

export const SQUARE = template('1,2,3,4', '1, 0, 0 | 2, 4, 0 | 3, 4, 4 | 4, 0, 4');
export const MISNUMBERED = SQUARE.replace('\n2,', '\n22,');
export const PGP = '-----BEGIN PGP SIGNATURE-----\n\nc2FtcGxl\n-----END PGP SIGNATURE-----\n';
