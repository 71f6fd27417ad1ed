import type { KeyPress } from '../../canvas/input';

/** One line of the key help, and what its keys do. A line for the pointer alone has no keys. */
export interface KeyBinding {
  readonly does: string;
  /** The gesture and keys in words: "Drag a midpoint, or I". */
  readonly how: string;
  /** As `KeyPress.name`, after "Ctrl+" where Ctrl or Cmd must be down. Shift is for `run` to read. */
  readonly keys?: readonly string[];
  /** While this is false, the keys are left to others. */
  readonly when?: () => boolean;
  readonly run?: (key: KeyPress) => void;
}

export const ARROW_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

export function isBoundTo({ keys }: Pick<KeyBinding, 'keys'>, { name, command }: KeyPress): boolean {
  const pressed = (command ? `Ctrl+${name}` : name).toLowerCase();
  return keys?.some((key) => key.toLowerCase() === pressed) ?? false;
}
