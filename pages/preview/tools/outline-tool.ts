import { sameRows } from '../../../core/edit/reshape';
import { vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { arrowSteps } from '../../canvas/input';
import type { KeyPress, Pointer } from '../../canvas/input';
import { boxBetween, contains } from '../../canvas/viewport';
import type { EditorState } from '../model/editor-state';
import { handleAt } from '../model/handles';
import type { KeyBinding } from '../model/keys';
import type { Reshaping } from '../model/reshaping';
import type { DragHandler, Painter } from '../model/interaction';
import type { ToolHost } from '../model/tool';
import { paintMarquee } from '../paint/handles';

/** From where the pointer is now to what the picture should show. */
export type Gesture = (pointer: Pointer) => EditorState;

/** What the tools that work on the text's outline have in common: selecting, and gestures that make one edit. */
export abstract class OutlineTool {
  /** On the screen. */
  private marquee: Box | undefined;
  protected readonly hasSelection = (): boolean => this.state.selection.size > 0;

  protected readonly selectionKeys: readonly KeyBinding[] = [
    { does: 'Select a vertex', how: 'Click, or N and P', keys: ['n', 'p'], run: (key) => this.walk(key) },
    { does: 'Select more', how: 'Shift+drag, or Shift+N' },
    {
      does: 'Select all',
      how: 'Ctrl+A',
      keys: ['Ctrl+a'],
      run: () => this.host.select(sameRows(this.state.outline.points)),
    },
    {
      does: 'Select none',
      how: 'Esc',
      keys: ['Escape'],
      when: this.hasSelection,
      run: () => this.host.select([]),
    },
  ];

  constructor(protected readonly host: ToolHost) {}

  /** Selects the vertex under the pointer, or none. */
  protected click(pointer: Pointer): void {
    const hit = handleAt(this.state.handles, pointer);
    this.host.select(hit?.kind === 'vertex' ? [hit.handle.vertex] : []);
  }

  protected get state(): EditorState {
    const { state } = this.host;
    if (!state) throw new Error('There is no outline to edit.');
    return state;
  }

  /** The vertex that the keys carry on from. */
  protected get lastSelected(): number {
    return [...this.state.selection].at(-1) ?? 0;
  }

  protected begin(state = this.state): Reshaping {
    return this.host.reshaping(state);
  }

  protected dragging(gesture: Gesture, click?: () => void): DragHandler {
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

  /** Selects every vertex in a box, with or without a handle. With Shift, on top of those selected already. */
  protected boxSelecting(press: Pointer, click?: () => void): DragHandler {
    const { state } = this;
    const screen = this.host.projection.project(state.outline.points);
    return this.dragging((pointer) => {
      const marquee = (this.marquee = boxBetween(press, pointer));
      const inside = sameRows(screen).filter((vertex) => contains(marquee, vertexAt(screen, vertex)));
      return { ...state, selection: new Set([...(press.shift ? state.selection : []), ...inside]) };
    }, click);
  }

  protected paintMarquee(painter: Painter): void {
    if (this.marquee) paintMarquee(painter, this.marquee);
  }

  /** A key that is held down adds up its steps, and makes one edit when it is let go. */
  protected hold(more: Point, after: (start: Reshaping, steps: Point) => EditorState): void {
    const { start, steps: before } = this.state.held ?? { start: this.state, steps: { x: 0, y: 0 } };
    const steps = { x: before.x + more.x, y: before.y + more.y };
    this.host.propose({ ...after(this.begin(start), steps), held: { start, steps } });
  }

  protected holdArrow(key: KeyPress, after: (start: Reshaping, steps: Point) => EditorState): void {
    this.hold(arrowSteps(key) ?? { x: 0, y: 0 }, after);
  }

  protected walk({ name, shift }: KeyPress): void {
    const { outline, selection } = this.state;
    const count = vertexCount(outline.points);
    const vertex = selection.size === 0 ? 0 : (this.lastSelected + (name === 'n' ? 1 : count - 1)) % count;
    const kept = shift ? [...selection].filter((other) => other !== vertex) : [];
    this.host.select([...kept, vertex]);
    this.host.reveal(vertexAt(outline.points, vertex));
  }
}
