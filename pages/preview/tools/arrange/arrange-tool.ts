import { pointInPolygon } from '../../../../core/geometry/point-in-polygon';
import type { Point, Points } from '../../../../core/geometry/polygon';
import { closeRing } from '../../../../core/geometry/stroke';
import { scalePoints } from '../../../../core/geometry/transform';
import type { Cell } from '../../../../core/puzzle/cut';
import type { FunPlacement } from '../../../../core/puzzle/placements';
import { place } from '../../../../core/puzzle/scene';
import type { FunPiece } from '../../../../core/puzzle/scene';
import { arrowSteps } from '../../../canvas/input';
import type { KeyPress, Pointer } from '../../../canvas/input';
import { rememberLast } from '../../../canvas/remember-last';
import { UndoHistory } from '../../../canvas/undo-history';
import type { HostMessage, OtherTemplate, ViewSettings } from '../../messages';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import type { DragHandler, Painter, Tool, ToolHost } from '../../model/tool';
import { isSameCell, moved, placementsOf, withTemplates } from './arrangement';

const NO_ROOM = 'A fun piece cannot lie on the border, and needs two cells between it and the next.';

/** The outlines are kept too, so that the board and a game on it come back even if a file is gone. */
interface SavedArrangement {
  readonly version: 1;
  readonly templates: readonly (Omit<OtherTemplate, 'points'> & { readonly points: number[] })[];
  readonly placements: readonly FunPlacement[];
}

interface Drag {
  /** In cells. */
  readonly offset: Point;
  readonly target: Cell;
}

/** Moves the Puzzle view's fun pieces from cell to cell. */
export class ArrangeTool implements Tool {
  readonly id = 'arrange';
  readonly label = 'Arrange';
  readonly button = { place: 'puzzle' } as const;
  readonly hint = 'Drag a fun piece to another cell. Esc goes back to editing.';
  readonly history = { undo: (): void => this.step('undo'), redo: (): void => this.step('redo') };
  readonly keys: readonly KeyBinding[] = [
    { does: 'Select a fun piece', how: 'N and P', keys: ['n', 'p'], run: (key) => this.selectNext(key) },
    { does: 'Move it', how: 'Drag it, or the arrow keys', keys: ARROW_KEYS, run: (key) => this.nudge(key) },
    { does: 'Undo and redo', how: 'Ctrl+Z and Ctrl+Y' },
    { does: 'Finish', how: 'Enter', keys: ['Enter'], run: () => this.host.leave() },
  ];

  private moves: UndoHistory<ViewSettings> | undefined;
  private chosen = 0;
  private drag: Drag | undefined;
  private readonly savedFormOf = rememberLast(savedFormOf);

  constructor(private readonly host: ToolHost) {}

  get isAvailable(): boolean {
    return this.host.settings.view === 'puzzle' && this.pieces.length > 0;
  }

  claims(pointer: Pointer): boolean {
    return this.pieceAt(pointer) >= 0;
  }

  press(start: Pointer): DragHandler | undefined {
    if (!this.claims(start)) return undefined;
    this.chosen = this.pieceAt(start);
    const { row, column } = this.pieces[this.chosen];
    return {
      move: ({ x, y }) => {
        const { scale } = this.host.viewport;
        const offset = { x: (x - start.x) / scale, y: (y - start.y) / scale };
        this.drag = {
          offset,
          target: { row: row + Math.round(offset.y), column: column + Math.round(offset.x) },
        };
      },
      drop: () => {
        if (this.drag && !this.moveTo(this.drag.target)) this.host.warn(NO_ROOM);
        this.drag = undefined;
      },
      cancel: () => (this.drag = undefined),
    };
  }

  cursor(pointer: Pointer): string {
    return this.drag ? 'grabbing' : this.claims(pointer) ? 'grab' : 'default';
  }

  paint({ layer, theme }: Painter): void {
    const { drag, host, selected } = this;
    const { viewport, settings } = host;
    const trace = (ring: Points): void => layer.trace(closeRing(place(ring, viewport)));
    const { outline } = this.pieces[selected];
    trace(outline);
    layer.finish({ stroke: theme.selection, width: 3 });
    if (!drag) return;
    const { row, column } = drag.target;
    const colour = moved(settings, selected, drag.target) ? theme.selection : theme.warning;
    trace(Float64Array.of(column, row, column + 1, row, column + 1, row + 1, column, row + 1));
    layer.finish({ fill: colour, alpha: 0.45 });
    trace(scalePoints(outline, 1, drag.offset.x, drag.offset.y));
    layer.finish({ fill: theme.piece, stroke: theme.edge, alpha: 0.85 });
  }

  receive(message: HostMessage): void {
    const { host } = this;
    if (message.type === 'otherTemplates') host.show(withTemplates(host.settings, message.templates));
    if (message.type !== 'otherTemplateChanged') return;
    const { template } = message;
    const otherTemplates = host.settings.otherTemplates?.map((other) =>
      other.uri === template.uri ? template : other,
    );
    host.settings = { ...host.settings, otherTemplates };
  }

  save(): SavedArrangement | undefined {
    return this.savedFormOf(this.host.settings);
  }

  restore(saved: unknown): void {
    const { templates, placements } = saved as SavedArrangement;
    const otherTemplates = templates.map((other) => ({ ...other, points: Float64Array.from(other.points) }));
    this.host.settings = { ...this.host.settings, otherTemplates, placements };
  }

  /** In the order of their placements. */
  private get pieces(): readonly FunPiece[] {
    const { scene } = this.host.viewStage;
    return scene?.view === 'puzzle' ? scene.funPieces : [];
  }

  private get selected(): number {
    return this.chosen % this.pieces.length;
  }

  private pieceAt(pointer: Point): number {
    const { scale, x, y } = this.host.viewport;
    return this.pieces.findIndex(({ outline }) =>
      pointInPolygon(outline, (pointer.x - x) / scale, (pointer.y - y) / scale),
    );
  }

  private selectNext({ name }: KeyPress): void {
    this.chosen = this.selected + (name === 'n' ? 1 : this.pieces.length - 1);
  }

  /** To the nearest cell that way which can take it. */
  private nudge(key: KeyPress): void {
    const { x, y } = arrowSteps({ name: key.name }) ?? { x: 0, y: 0 };
    const { row, column } = this.pieces[this.selected];
    const { columns, rows } = this.host.settings.grid;
    for (let steps = 1; steps < Math.max(columns, rows); steps++)
      if (this.moveTo({ row: row + steps * y, column: column + steps * x })) return;
    this.host.warn(NO_ROOM);
  }

  /** One undo step. Any other change of the settings starts another history. */
  private moveTo(cell: Cell): boolean {
    const { settings } = this.host;
    if (isSameCell(cell, placementsOf(settings)[this.selected])) return true;
    const placements = moved(settings, this.selected, cell);
    if (!placements) return false;
    if (this.moves?.value !== settings) this.moves = new UndoHistory(settings);
    this.moves.push((this.host.settings = { ...settings, placements }));
    return true;
  }

  private step(direction: 'undo' | 'redo'): void {
    if (this.moves?.value !== this.host.settings) return;
    this.moves[direction]();
    this.host.settings = this.moves.value;
  }
}

function savedFormOf({ otherTemplates = [], placements }: ViewSettings): SavedArrangement | undefined {
  const templates = otherTemplates.map((other) => ({ ...other, points: [...other.points] }));
  return placements && { version: 1, templates, placements };
}
