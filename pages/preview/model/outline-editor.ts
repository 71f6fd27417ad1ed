import type { Intent } from '../../../core/actions/intent';
import { vertexCount } from '../../../core/geometry/polygon';
import { rememberLast } from '../../canvas/remember-last';
import type { PageMessage, PageSnapshot } from '../messages';
import type { EditorState } from './editor-state';
import { layOutHandles } from './handles';
import { followSelection } from './outline';
import type { CheckedOutline, Selection } from './outline';
import type { Projection } from './projection';

/** The page's copy of the text: its outline, the selection, and the one edit that may be on its way. */
export class OutlineEditor {
  /** The latest, or why there is none. Undefined until the host has spoken. */
  text: PageSnapshot | string | undefined;
  /** The last that could be drawn. */
  outline: CheckedOutline | undefined;
  selection: Selection = new Set();
  /** Shown in place of the text's state, from a gesture's start until the text has caught up. */
  proposal: EditorState | undefined;
  private pending: { readonly onApplied?: () => void } | undefined;
  private readonly laidOut = rememberLast(
    (outline: CheckedOutline, selection: Selection, projection: Projection): EditorState => ({
      outline,
      selection,
      handles: layOutHandles(outline, selection, projection),
    }),
  );

  constructor(private readonly post: (message: PageMessage) => void) {}

  get snapshot(): PageSnapshot | undefined {
    return typeof this.text === 'object' ? this.text : undefined;
  }

  /** The outline is that of the text as it stands. */
  get isLive(): boolean {
    return this.snapshot?.obstacle === null && this.outline !== undefined;
  }

  /** An edit has been asked for and not yet answered. */
  get isWaiting(): boolean {
    return this.pending !== undefined;
  }

  stateIn(projection: Projection): EditorState | undefined {
    return this.proposal ?? (this.outline && this.laidOut(this.outline, this.selection, projection));
  }

  /** False if it is the version that was there. */
  load(text: PageSnapshot | string): boolean {
    const version = this.snapshot?.version;
    this.text = text;
    if (typeof text === 'object' && text.version === version) return false;
    this.proposal = undefined;
    if (typeof text === 'string') return true;

    const { blank, points, corners, crossings, obstacle } = text;
    if (blank) {
      this.outline = undefined;
      this.selection = new Set();
    } else if (points && !obstacle) {
      if (this.outline) this.selection = followSelection(this.selection, this.outline.points, points);
      this.outline = { points, corners, crossings };
    }
    return true;
  }

  select(vertices: Iterable<number>): void {
    const count = this.outline ? vertexCount(this.outline.points) : 0;
    this.selection = new Set([...vertices].filter((vertex) => vertex < count));
  }

  apply(intent: Intent, onApplied?: () => void): void {
    if (!this.snapshot || this.pending) return;
    this.pending = { onApplied };
    this.post({ type: 'edit', version: this.snapshot.version, intent });
  }

  finishEdit(applied: boolean): void {
    const { pending } = this;
    this.pending = this.proposal = undefined;
    if (applied) pending?.onApplied?.();
  }
}
