import type { Box, Points } from '../../../core/geometry/polygon';
import type { SettingName, TraceSettings } from '../../../import/settings';
import type { HostMessage } from '../messages';
import type { ModeHost } from '../model/mode';
import type { TraceState } from './messages';

/** What the page knows of the imported drawing, and how its controls ask the extension to trace it again. */
export class Tracing {
  state: TraceState | null = null;
  /** Where the drawing's picture lies. */
  picture: Box | undefined;
  /** The settings that the gesture under way would leave. */
  draft: TraceSettings | undefined;
  /** The outline that a click would give where the pointer is. */
  hoverOutline: Points | undefined;
  private isHovering = false;

  constructor(private readonly host: ModeHost) {}

  get settings(): TraceSettings {
    return this.state?.settings ?? {};
  }

  offers(name: SettingName): boolean {
    return this.state?.offered.includes(name) ?? false;
  }

  receive(message: HostMessage): void {
    if (message.type === 'drawing') this.picture = message.drawing?.box;
    if (message.type === 'traceNotes') this.host.warn(message.notes);
    if (message.type === 'tracePreview') {
      if (!message.isHover) this.host.provisional = message.points;
      else if (this.isHovering) this.hoverOutline = message.points;
    }
    if (message.type === 'trace') {
      this.state = message.trace;
      if (!this.state?.isPending && !this.draft) this.host.provisional = undefined;
    }
  }

  /** Asks what a change would do, or with none stops showing it. */
  hover(change?: TraceSettings): void {
    this.isHovering = change !== undefined;
    if (change) this.host.post({ type: 'previewTrace', settings: this.with(change), isHover: true });
    else this.hoverOutline = undefined;
  }

  /** Shows a change in place of the text's outline, until `commit`. */
  preview(change: TraceSettings): void {
    this.hover();
    this.draft = this.with(change);
    this.host.post({ type: 'previewTrace', settings: this.draft });
  }

  /** Makes a change as one undo step. With no change, it gives up the gesture under way. */
  commit(change: TraceSettings = {}): void {
    const settings = this.with(change);
    this.hover();
    this.draft = undefined;
    this.state &&= { ...this.state, settings, isPending: true };
    this.host.post({ type: 'retrace', settings });
  }

  /** Another box gives other candidates, so the number of the chosen one no longer holds. */
  private with(change: TraceSettings): TraceSettings {
    const settings = { ...this.settings, ...change };
    return settings.crop === this.settings.crop ? settings : { ...settings, candidate: undefined };
  }
}
