import { vertexAt, vertexCount } from '../../../../core/geometry/polygon';
import type { Box, Point } from '../../../../core/geometry/polygon';
import { CORNER_SLOTS } from '../../../../core/template/corners';
import type { KeyPress, Pointer } from '../../../canvas/input';
import type { EditorState } from '../../model/editor-state';
import { handleAt } from '../../model/handles';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import type { DragHandler, Painter, Tool, ToolHost } from '../../model/tool';
import { paintHandles, paintMarquee, paintMidpoints } from '../../paint/handles';
import { paintGrid } from '../../paint/marks';
import { boxGesture, cornerGesture, insertGesture, moveGesture, nudged } from './gestures';
import type { Gesture } from './gestures';
import { boxBetween } from '../../../canvas/viewport';
import { arrowSteps } from '../../../canvas/input';

const CURSORS = { vertex: 'move', midpoint: 'copy', label: 'grab' };

/** Selects vertices, and moves, inserts and deletes them. */
export class SelectTool implements Tool {
  readonly id = 'select';
  readonly label = 'Select and move vertices';
  readonly button = { place: 'toolbox', key: 'v', icon: 'M3.5 2v10.5l3-2.5 2 4.5 2-1-2-4.5h4z' } as const;
  readonly isAvailable = true;
  readonly editsOutline = true;
  /** On the screen. */
  private marquee: Box | undefined;
  private readonly hasSelection = (): boolean => this.state.selection.size > 0;

  readonly keys: readonly KeyBinding[] = [
    { does: 'Select a vertex', how: 'Click, or N and P', keys: ['n', 'p'], run: (key) => this.walk(key) },
    { does: 'Select more', how: 'Shift+click, Shift+drag, Shift+N' },
    {
      does: 'Select all',
      how: 'Ctrl+A',
      keys: ['Ctrl+a'],
      run: () => this.host.select(new Uint8Array(vertexCount(this.state.outline.points)).keys()),
    },
    {
      does: 'Select none',
      how: 'Esc',
      keys: ['Escape'],
      when: this.hasSelection,
      run: () => this.host.select([]),
    },
    {
      does: 'Move',
      how: 'Drag, or the arrow keys',
      keys: ARROW_KEYS,
      when: this.hasSelection,
      run: (key) => this.nudge(key),
    },
    { does: 'Suspend snapping', how: 'Hold Ctrl' },
    {
      does: 'Insert',
      how: 'Drag a midpoint, or I',
      keys: ['i', 'Insert'],
      when: this.hasSelection,
      run: () => this.insertAfter(this.last),
    },
    {
      does: 'Delete',
      how: 'Delete',
      keys: ['Delete', 'Backspace'],
      when: this.hasSelection,
      run: () => {
        const vertices = [...this.state.selection].sort((a, b) => a - b);
        this.host.apply({ kind: 'delete', vertices }, () => this.host.select([]));
      },
    },
    {
      does: 'Make a corner',
      how: 'Drag its label, or 1 to 4',
      keys: ['1', '2', '3', '4'],
      when: this.hasSelection,
      run: ({ name }) =>
        this.host.apply({ kind: 'makeCorner', vertex: this.last, slot: CORNER_SLOTS[Number(name) - 1] }),
    },
    { does: 'More commands', how: 'Right-click, or Shift+F10' },
  ];

  constructor(private readonly host: ToolHost) {}

  press(pointer: Pointer): DragHandler | undefined {
    const { state, host } = this;
    const { projection } = host;
    const hit = handleAt(state.handles, pointer);
    if (hit?.kind === 'vertex') {
      const { vertex } = hit.handle;
      const isHeld = state.selection.has(vertex);
      const selection = isHeld
        ? state.selection
        : new Set([...(pointer.shift ? state.selection : []), vertex]);
      return this.dragging(moveGesture({ ...state, selection }, hit.handle, pointer, projection), () => {
        if (!pointer.shift) host.select([vertex]);
        else host.select([...selection].filter((other) => !isHeld || other !== vertex));
      });
    }
    if (pointer.shift) {
      const gesture = boxGesture(state, pointer, projection);
      return this.dragging((moved) => {
        this.marquee = boxBetween(pointer, moved);
        return gesture(moved);
      });
    }
    if (hit?.kind === 'label') {
      return this.dragging(cornerGesture(state, hit.label, pointer), () => host.select([hit.label.vertex]));
    }
    if (!hit) return undefined;
    return this.dragging(insertGesture(state, hit.handle, pointer, projection), () =>
      this.insertAfter(hit.handle.vertex),
    );
  }

  click(): void {
    this.host.select([]);
  }

  /** A context menu acts on the vertex that it was opened on. */
  aimMenu(point: Point): void {
    const hit = handleAt(this.state.handles, point);
    if (!hit || hit.kind === 'midpoint') return;
    const { vertex } = hit.kind === 'label' ? hit.label : hit.handle;
    if (!this.state.selection.has(vertex)) this.host.select([vertex]);
  }

  cursor(pointer: Pointer): string {
    const hit = handleAt(this.state.handles, pointer);
    return hit ? CURSORS[hit.kind] : pointer.shift ? 'crosshair' : 'default';
  }

  paint(painter: Painter): void {
    const { state } = this;
    const view = this.host.viewStage.scene?.view;
    if (view === 'piece' || state.guides) paintGrid(painter);
    paintMidpoints(painter, state);
    // Until the pointer comes, the finished puzzle is not strewn with handles and labels.
    paintHandles(painter, state, view !== 'puzzle' || painter.pointer !== undefined);
    if (this.marquee) paintMarquee(painter, this.marquee);
  }

  private get state(): EditorState {
    const { state } = this.host;
    if (!state) throw new Error('There is no outline to edit.');
    return state;
  }

  private get last(): number {
    return [...this.state.selection].at(-1) ?? 0;
  }

  private walk({ name, shift }: KeyPress): void {
    const { outline, selection } = this.state;
    const count = vertexCount(outline.points);
    const vertex = selection.size === 0 ? 0 : (this.last + (name === 'n' ? 1 : count - 1)) % count;
    const kept = shift ? [...selection].filter((other) => other !== vertex) : [];
    this.host.select([...kept, vertex]);
    this.host.reveal(vertexAt(outline.points, vertex));
  }

  private nudge(key: KeyPress): void {
    const more = arrowSteps(key) ?? { x: 0, y: 0 };
    const { start, steps: before } = this.state.held ?? { start: this.state, steps: { x: 0, y: 0 } };
    const steps = { x: before.x + more.x, y: before.y + more.y };
    this.host.propose({ ...nudged(start, steps, this.host.projection), held: { start, steps } });
  }

  private insertAfter(after: number): void {
    this.host.apply({ kind: 'insert', after }, () => this.host.select([after + 1]));
  }

  private dragging(gesture: Gesture, click?: () => void): DragHandler {
    return {
      click,
      move: (pointer) => this.host.propose(gesture(pointer)),
      drop: () => {
        this.marquee = undefined;
        this.host.commit();
      },
      cancel: () => (this.marquee = undefined),
    };
  }
}
