/** A box on the screen round some vertices, and the changes that its handles make. */
import { carryCorners } from '../../../../core/edit/carry-corners';
import { sameRows } from '../../../../core/edit/reshape';
import { directionOf, turnBetween } from '../../../../core/geometry/curve';
import { boundingBox, pickVertices, vertexCount } from '../../../../core/geometry/polygon';
import type { Box, Point } from '../../../../core/geometry/polygon';
import { mapCorners } from '../../../../core/template/corners';
import type { Corners } from '../../../../core/template/corners';
import type { Pointer } from '../../../canvas/input';
import { centreOf } from '../../../canvas/viewport';
import type { EditorState } from '../../model/editor-state';
import { displacerOf } from '../../model/precision';
import { withoutNewCrossing } from '../../model/reshaping';
import type { Reshaping } from '../../model/reshaping';

/** In pixels: the frame stands clear of the vertices, and the knob for turning above it. */
const PADDING = 8;
const KNOB_DISTANCE = 22;
const LEAST_SCALE = 0.05;
/** In degrees. */
export const COARSE_TURN = 15;
const TURN_MAGNET = { step: 45, reach: 2 };

/** On the screen: scaled and turned about the pivot, then shifted. */
export interface BoxChange {
  readonly pivot: Point;
  readonly scale?: Point;
  readonly degrees?: number;
  readonly shift?: Point;
}

/** `side` is -1, 0 or 1 each way from the box's centre. The knob that turns has none. */
export interface BoxHandle extends Point {
  readonly side?: Point;
}

export class TransformBox {
  /** The selection, unless that is too little to have a shape: then the whole piece. */
  readonly vertices: readonly number[];
  readonly isWhole: boolean;
  /** Round the vertices themselves. */
  readonly box: Box;

  constructor(private readonly start: Reshaping) {
    const { outline, selection } = start.state;
    const count = vertexCount(outline.points);
    this.isWhole = selection.size < 2 || selection.size === count;
    this.vertices = this.isWhole ? sameRows(outline.points) : [...selection];
    this.box = boundingBox(start.projection.project(pickVertices(outline.points, this.vertices)));
  }

  get frame(): Box {
    const { left, top, right, bottom } = this.box;
    return { left: left - PADDING, top: top - PADDING, right: right + PADDING, bottom: bottom + PADDING };
  }

  get knob(): BoxHandle {
    const { frame } = this;
    const above = frame.top - KNOB_DISTANCE;
    return { x: centreOf(frame).x, y: above > PADDING ? above : frame.top + KNOB_DISTANCE };
  }

  /** At the frame's corners and the middles of its sides. */
  get scaleHandles(): BoxHandle[] {
    return [-1, 0, 1]
      .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
      .filter(({ x, y }) => x !== 0 || y !== 0)
      .map((side) => ({ ...placeIn(this.frame, side), side }));
  }

  /** A corner keeps the proportions, unless Shift is held. The opposite side stays where it is. */
  scaling(side: Point, press: Point, pointer: Pointer): BoxChange {
    const pivot = placeIn(this.box, { x: -side.x, y: -side.y });
    const held = placeIn(this.box, side);
    const span = { x: held.x - pivot.x, y: held.y - pivot.y };
    const pull = { x: pointer.x - press.x, y: pointer.y - press.y };
    const factor = (gain: number, length: number): number =>
      Math.abs(length) < 1 ? 1 : Math.max(LEAST_SCALE, 1 + gain / length);
    if (side.x === 0 || side.y === 0 || pointer.shift) {
      return { pivot, scale: { x: factor(pull.x, span.x), y: factor(pull.y, span.y) } };
    }
    const both = factor(pull.x * span.x + pull.y * span.y, span.x ** 2 + span.y ** 2);
    return { pivot, scale: { x: both, y: both } };
  }

  turning(press: Point, pointer: Pointer): BoxChange {
    const pivot = centreOf(this.box);
    const exact = (turnBetween(directionOf(pivot, press), directionOf(pivot, pointer)) * 180) / Math.PI;
    const rounded = (step: number): number => Math.round(exact / step) * step;
    const snaps = this.start.projection.snapping && !pointer.free;
    const isAttracted = snaps && Math.abs(rounded(TURN_MAGNET.step) - exact) < TURN_MAGNET.reach;
    return { pivot, degrees: rounded(pointer.shift ? COARSE_TURN : isAttracted ? TURN_MAGNET.step : 1) };
  }

  /** From a change to what the picture should show. `lead` is where the box is held, on the screen. */
  changer(lead: Point): (change: BoxChange) => EditorState {
    const { projection, state: before } = this.start;
    const { points, corners } = before.outline;
    const move = this.start.mover(this.vertices, projection.toFile(lead), this.isWhole);
    const displace = displacerOf(points, projection);
    return (change) => {
      const state = move((point) => {
        const from = projection.toScreen(point);
        const to = applyChange(change, from);
        return displace(point, { x: to.x - from.x, y: to.y - from.y });
      });
      if (!this.isWhole || !corners || !change.degrees) return withoutNewCrossing(before, state);
      // The corners must be renamed, or the view would turn the piece back.
      const quarters = Math.round(change.degrees / 90);
      const renamed = mapCorners(corners, (_, slot) => corners[(slot - quarters) & 3]);
      const outline = { ...state.outline, corners: renamed };
      const handles = { ...state.handles, labels: [] };
      const finalCorners = (): Corners | undefined =>
        carryCorners({ points, corners }, outline.points, renamed);
      return withoutNewCrossing(before, { ...state, outline, handles, finalCorners });
    };
  }
}

export function applyChange(change: BoxChange, point: Point): Point {
  const { pivot, scale = { x: 1, y: 1 }, degrees = 0, shift = { x: 0, y: 0 } } = change;
  const [x, y] = [(point.x - pivot.x) * scale.x, (point.y - pivot.y) * scale.y];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: pivot.x + shift.x + x * cos - y * sin, y: pivot.y + shift.y + x * sin + y * cos };
}

function placeIn(box: Box, side: Point): Point {
  const { x, y } = centreOf(box);
  return { x: x + side.x * (box.right - x), y: y + side.y * (box.bottom - y) };
}
