import { CRLF, SQUARE, oneLine, writeTemplate } from '../core/template/write';
import apple from './apple.asc';
import butterfly from './butterfly.asc';
import car from './car.asc';
import cat from './cat.asc';
import duck from './duck.asc';
import fish from './fish.asc';
import heart from './heart.asc';
import house from './house.asc';
import mushroom from './mushroom.asc';
import piece from './piece.asc';
import rabbit from './rabbit.asc';
import star from './star.asc';
import tree from './tree.asc';

const DRAWINGS = { apple, butterfly, car, cat, duck, fish, heart, house, mushroom, rabbit, star, tree };

/** The text of each template that a new file can start from, by the name that `jigwin new` takes. */
export const STARTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ square: writeTemplate(SQUARE), piece, ...DRAWINGS }),
);

/** As in an import, a blank author gives no `Author:` line. */
export function withAuthor(starter: string, author: string): string {
  const line = oneLine(author) && `Author: ${oneLine(author)}${CRLF}`;
  return starter.replace(/^Corners:/m, (key) => line + key);
}
