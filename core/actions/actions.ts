import type { Action } from './action';
import { addSocket, addTab } from './add-knob';
import { deleteVertices } from './delete-vertices';
import { flipHorizontally, flipVertically, turn } from './flip-and-turn';
import { insertVertex } from './insert-vertex';
import { makeCorner } from './make-corner';
import { makeSymmetric } from './make-symmetric';
import { normalize } from './normalize';
import { pickCorners } from './pick-corners';
import { reverse, startAtTopLeft } from './reorder';
import { rotate } from './rotate';
import { round } from './round';
import { simplifyOutline } from './simplify';
import { smooth } from './smooth';
import { thickenThinParts } from './thicken';

/** Every action, in the order of the menu. `npm run manifest` writes their commands into package.json. */
export const ACTIONS: readonly Action[] = [
  insertVertex,
  deleteVertices,
  smooth,
  simplifyOutline,
  addTab,
  addSocket,
  makeSymmetric,
  thickenThinParts,
  makeCorner,
  pickCorners,
  flipHorizontally,
  flipVertically,
  turn,
  rotate,
  startAtTopLeft,
  reverse,
  normalize,
  round,
];
