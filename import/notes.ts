import type { TraceSettings } from './settings';

/** Something that was left out or assumed, for the user. */
export interface TraceNote {
  /** Whole sentences that name no flag and no control. */
  readonly message: string;
  /** The settings that would change it, the likeliest first. The command names flags for them. */
  readonly remedies: readonly (keyof TraceSettings)[];
}

/** Why an outline is probably not what the user wants. It must not be offered as a plain success. */
export interface TraceWarning extends TraceNote {
  /**
   * The outline is the picture's edge, a mere line, a small part of the ink, a guess at a photo's subject, or one of
   * several good candidates; or the file uses something that is not supported.
   */
  readonly cause: 'frame' | 'thread' | 'fragment' | 'photo' | 'ambiguous' | 'unsupported';
}
