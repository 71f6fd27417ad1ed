import { distance } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import type { PageSnapshot } from '../messages';
import { arrowSteps, zoomSteps } from './input';
import type { Grip, Key, Pointer } from './input';
import type { Session } from './session';
import { FITTED } from './viewport';
import type { Size } from './viewport';

export const ZOOM_PER_STEP = 1.5;

/** In pixels: a press that strays no farther is a click. */
const CLICK_SLACK = 3;
const TOOL_KEYS = /^(Arrow\w+|Delete|Backspace|Insert|Escape|Enter|[ inp1-4])$/;

interface Press {
  readonly start: Pointer;
  readonly grip: Grip;
  readonly pans: boolean;
  isDrag: boolean;
}

/** Hands the pointer and the keys to the session's tool, and what the tool leaves to the camera. */
export class Controls {
  /** Undefined while it is outside the pane. */
  pointer: Pointer | undefined;
  private held: Press | undefined;
  /** Input that came while an edit was on its way. It is meant for the text after that edit. */
  private readonly deferred: (() => void)[] = [];

  constructor(private readonly session: Session) {}

  get drag(): 'pan' | 'tool' | undefined {
    if (!this.held?.isDrag) return undefined;
    return this.held.pans ? 'pan' : 'tool';
  }

  press(start: Pointer, pansOnly = false): void {
    this.inTurn(() => {
      const grip = pansOnly ? undefined : this.session.tool?.press(start);
      this.held = { start, grip: grip ?? this.panGrip(start, pansOnly), pans: !grip, isDrag: false };
    }, true);
  }

  move(pointer: Pointer | undefined): void {
    this.inTurn(() => {
      const { held } = this;
      this.pointer = pointer;
      if (!held) this.session.pen?.hover(pointer);
      if (!held || !pointer) return;
      held.isDrag ||= distance(pointer, held.start) > CLICK_SLACK;
      if (held.isDrag) held.grip.move(pointer);
    });
  }

  release(): void {
    this.inTurn(() => {
      const { held } = this;
      this.held = undefined;
      if (held?.isDrag) held.grip.drop?.();
      else held?.grip.click?.();
    });
  }

  /** The pointer or the focus was taken away. */
  interrupt(): void {
    this.inTurn(() => this.cancel(), true);
  }

  /** A gesture cannot go on in a pane whose picture has shifted. */
  resize(size: Size): void {
    this.session.size = size;
    if (this.held?.isDrag) this.cancel();
  }

  openMenu(point: Point): void {
    const { editor, tool } = this.session;
    this.inTurn(() => {
      this.cancel();
      if (tool === editor) editor?.aimMenu(point);
    }, true);
  }

  /** The picture holds still under a gesture. */
  zoom(factor: number, anchor?: Point): void {
    if (this.held || this.session.editor?.isDrafting) return;
    this.session.camera = this.session.viewport.zoomed(factor, anchor);
  }

  /** False leaves the key to the editor around the page. */
  keyDown(key: Key): boolean {
    let handled = !key.command && TOOL_KEYS.test(key.name);
    const isAnotherKey = !arrowSteps(key) && key.name !== 'Escape' && key.name !== 'Shift';
    this.inTurn(() => (handled = this.handleKey(key)), isAnotherKey);
    return handled;
  }

  arrowsReleased(): void {
    this.inTurn(() => this.session.editor?.finishNudge());
  }

  /** Takes a new version of the text. A gesture on the old one is dropped. */
  load(text: PageSnapshot | string): void {
    const { tool, editor } = this.session;
    if (this.session.load(text) && tool === editor && !this.held?.pans) this.cancel();
  }

  finishEdit(refusal: string | null): void {
    this.session.finishEdit(refusal);
    for (const act of this.deferred.splice(0)) this.inTurn(act);
  }

  private inTurn(act: () => void, endsNudge = false): void {
    if (endsNudge) this.arrowsReleased();
    if (this.session.isWaiting) this.deferred.push(act);
    else act();
  }

  private handleKey(key: Key): boolean {
    const { session } = this;
    if (key.name === 'Escape' && (this.held ?? session.editor?.isDrafting)) {
      this.cancel();
      return true;
    }
    // Alt suspends snapping here, and must not open the menu bar.
    if (this.held) return key.name === 'Alt' || TOOL_KEYS.test(key.name);
    if (session.tool?.key(key)) return true;

    const steps = arrowSteps({ name: key.name });
    if (steps) session.camera = session.viewport.stepped(steps);
    else if (key.command) return false;
    else if (zoomSteps(key) !== 0) this.zoom(ZOOM_PER_STEP ** zoomSteps(key), this.selectedPlace);
    else if (key.name === '0') session.camera = FITTED;
    else if (session.isPlacingBackdrop && /^(Escape|Enter)$/.test(key.name))
      session.isPlacingBackdrop = false;
    else if (session.pen && key.name === 'Escape') session.putPenAway();
    else return false;
    return true;
  }

  /** Where the keyboard is at work, which is what its zoom should close in on. */
  private get selectedPlace(): Point | undefined {
    const { editor, tool } = this.session;
    if (!editor || tool !== editor) return undefined;
    return editor.state.handles.vertices.findLast(({ vertex }) => editor.selection.has(vertex));
  }

  private cancel(): void {
    this.held?.grip.cancel();
    this.held = undefined;
    if (!this.session.isWaiting) this.session.editor?.abandon();
  }

  private panGrip(start: Pointer, pansOnly: boolean): Grip {
    const { session } = this;
    const { viewport } = session;
    return {
      move: ({ x, y }) => {
        session.camera = viewport.panned(x - start.x, y - start.y);
      },
      click: () => {
        if (!pansOnly) session.tool?.click?.(start);
      },
      cancel: () => {
        session.camera = viewport.camera;
      },
    };
  }
}
