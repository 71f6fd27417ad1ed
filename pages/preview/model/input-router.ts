import { distance } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { historyStep } from '../../canvas/input';
import type { KeyPress, PaneInput, Pointer } from '../../canvas/input';
import type { Size } from '../../canvas/viewport';
import type { PageSnapshot } from '../messages';
import { actionKeys } from './action-keys';
import { handleAt } from './handles';
import type { DragHandler, UnfinishedWork } from './interaction';
import { isBoundTo } from './keys';
import type { KeyBinding } from './keys';
import type { Session } from './session';
import { VIEW_ACTIONS, zoom } from './view-actions';

/** In pixels: a press that strays no farther is a click. */
const CLICK_SLACK = 3;

interface Press {
  readonly start: Pointer;
  readonly handler: DragHandler;
  readonly pans: boolean;
  isDrag: boolean;
}

/** Hands the pointer and the keys to the active tool or mode, and what that leaves to the view's actions. */
export class InputRouter implements PaneInput {
  /** Undefined while it is outside the pane. */
  pointer: Pointer | undefined;
  private held: Press | undefined;
  /** The key that is making a proposal for as long as it is down. */
  private heldKey: KeyBinding | undefined;
  /** Input that came while an edit was on its way. It is meant for the text after that edit. */
  private readonly queue: (() => void)[] = [];
  private readonly actionKeys: readonly KeyBinding[];
  private readonly commonKeys: readonly KeyBinding[];

  constructor(private readonly session: Session) {
    const pickers = session.tools.map((tool) => {
      const { key } = tool.button;
      return { does: tool.label, how: key.toUpperCase(), keys: [key], run: () => session.pick(tool) };
    });
    this.actionKeys = [...actionKeys(session), { does: 'More commands', how: 'Right-click, or Shift+F10' }];
    this.commonKeys = [
      { does: 'Cancel', how: 'Esc', keys: ['Escape'], run: () => session.leave() },
      ...VIEW_ACTIONS.map((action) => ({ ...action, run: (key: KeyPress) => action.run(session, key) })),
      ...pickers,
    ];
  }

  /** The keys that work now, under their headings in the key help. An earlier one hides a later. */
  get keyGroups(): { readonly heading: string; readonly keys: readonly KeyBinding[] }[] {
    const { active, showsSelection } = this.session;
    return [
      ...(active ? [{ heading: active.label, keys: [...active.keys, ...draftKeys(active.draft)] }] : []),
      ...(showsSelection ? [{ heading: 'Commands', keys: this.actionKeys }] : []),
      { heading: 'Any tool', keys: this.commonKeys },
    ];
  }

  private get keys(): KeyBinding[] {
    return this.keyGroups.flatMap(({ keys }) => keys);
  }

  get drag(): 'pan' | 'tool' | undefined {
    if (!this.held?.isDrag) return undefined;
    return this.held.pans ? 'pan' : 'tool';
  }

  press(start: Pointer, pansOnly = false): void {
    this.keyUp();
    this.enqueue(() => {
      const handler = (pansOnly ? undefined : this.session.active?.press(start)) ?? {};
      const pans = !handler.move;
      this.held = {
        start,
        handler: pans ? { ...handler, ...this.panHandler(start) } : handler,
        pans,
        isDrag: false,
      };
    });
  }

  move(pointer: Pointer | undefined): void {
    this.enqueue(() => {
      const { held } = this;
      this.pointer = pointer;
      if (!held) this.session.active?.hover?.(pointer);
      if (!held || !pointer) return;
      held.isDrag ||= distance(pointer, held.start) > (held.handler.slack ?? CLICK_SLACK);
      if (held.isDrag) held.handler.move?.(pointer);
    });
  }

  release(): void {
    this.enqueue(() => {
      const { held } = this;
      this.held = undefined;
      if (held?.isDrag) held.handler.drop?.();
      else held?.handler.click?.();
    });
  }

  /** The pointer or the focus was taken away. */
  interrupt(): void {
    this.keyUp();
    this.enqueue(() => this.cancel());
  }

  /** A button's click takes its turn like any other input. */
  perform(action: () => void): void {
    this.interrupt();
    this.enqueue(action);
  }

  /** A gesture cannot go on in a pane whose picture has shifted. */
  resize(size: Size): void {
    this.session.size = size;
    if (this.held?.isDrag) this.cancel();
  }

  /** A context menu acts on the vertex that it was opened on. */
  openMenu(point: Point): void {
    this.perform(() => {
      const { state, showsSelection } = this.session;
      const hit = state && showsSelection ? handleAt(state.handles, point) : undefined;
      if (!hit || hit.kind === 'midpoint') return;
      const { vertex } = hit.kind === 'label' ? hit.label : hit.handle;
      if (!state?.selection.has(vertex)) this.session.select([vertex]);
    });
  }

  zoom(factor: number, anchor?: Point): void {
    if (!this.held) zoom(this.session, factor, anchor);
  }

  /** False leaves the key to the editor around the page. */
  keyDown(key: KeyPress): boolean {
    const step = historyStep(key);
    if (step) return this.stepHistory(step);
    if (!this.keys.some((binding) => isBoundTo(binding, key))) return false;
    this.enqueue(() => this.runKey(key));
    return true;
  }

  /** Keys held down, however long, make one edit when they are let go. */
  keyUp(): void {
    this.enqueue(() => {
      if (this.heldKey) this.session.commit();
      this.heldKey = undefined;
    });
  }

  /** Takes a new version of the text. A gesture on the old one is dropped. */
  load(text: PageSnapshot | string): void {
    const { showsSelection } = this.session;
    if (this.session.load(text) && showsSelection && !this.held?.pans) this.cancel();
  }

  finishEdit(refusal: string | null): void {
    this.session.editor.finishEdit(refusal === null);
    if (refusal !== null) this.session.warn(refusal);
    for (const action of this.queue.splice(0)) this.enqueue(action);
  }

  /** Undo and redo go to the gesture under way, then to the draft, and then to the text if that is in sight. */
  private stepHistory(step: 'undo' | 'redo'): boolean {
    const { editor, active, editsText } = this.session;
    // Work that is on its way into the text is the text's to undo.
    if (editor.isWaiting) return false;
    const isInGesture = this.drag === 'tool' || this.heldKey !== undefined;
    this.cancel();
    return isInGesture || (active?.draft !== undefined && (active.draft.step(step) || !editsText));
  }

  private enqueue(action: () => void): void {
    if (this.session.editor.isWaiting) this.queue.push(action);
    else action();
  }

  private runKey(key: KeyPress): void {
    if (key.name === 'Escape' && (this.held ?? this.heldKey)) this.cancel();
    else if (!this.held) {
      const binding = this.keys.find((other) => isBoundTo(other, key) && (other.when?.() ?? true));
      if (this.heldKey && binding !== this.heldKey) {
        this.keyUp();
        this.enqueue(() => this.runKey(key));
        return;
      }
      binding?.run?.(key);
      this.heldKey = this.session.editor.proposal?.held && binding;
    }
  }

  private cancel(): void {
    this.held?.handler.cancel?.();
    this.held = this.heldKey = undefined;
    if (!this.session.editor.isWaiting) this.session.propose(undefined);
  }

  private panHandler(start: Pointer): DragHandler {
    const { session } = this;
    const { viewport } = session;
    return {
      move: ({ x, y }) => (session.camera = viewport.panned(x - start.x, y - start.y)),
      cancel: () => (session.camera = viewport.camera),
    };
  }
}

/** Backspace stays with the draft when that is empty, so that one press too many deletes no vertex. */
function draftKeys(draft: UnfinishedWork | undefined): KeyBinding[] {
  if (!draft) return [];
  const undo = { does: 'Undo and redo', how: 'Ctrl+Z and Ctrl+Y' };
  if (!draft.removeLast) return [undo];
  const keys = ['Backspace', 'Delete'];
  return [{ does: 'Remove the last point', how: 'Backspace', keys, run: () => draft.removeLast?.() }, undo];
}
