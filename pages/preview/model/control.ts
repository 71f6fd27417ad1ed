/** A control as data, so that a tool needs no DOM. Its functions are asked again for each frame. */
export type Control = ButtonControl | ChoiceControl | NumberControl | StatusControl;

export interface ButtonControl {
  readonly kind: 'button';
  readonly label: string;
  /** A path on a 16 × 16 grid, shown in place of the label. */
  readonly icon?: string;
  readonly title?: string;
  readonly primary?: boolean;
  readonly run: () => void;
  readonly isEnabled?: () => boolean;
  /** Makes it a toggle. */
  readonly isPressed?: () => boolean;
  readonly isShown?: () => boolean;
}

/** Buttons side by side, of which one is pressed. */
export interface ChoiceControl {
  readonly kind: 'choice';
  readonly label: string;
  readonly options: readonly ButtonControl[];
}

export interface NumberControl {
  /** A slider sets its value while it moves, and a box once a valid number is entered. */
  readonly kind: 'slider' | 'number';
  readonly label: string;
  readonly title?: string;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly get: () => number;
  readonly set: (value: number) => void;
}

export interface StatusControl {
  readonly kind: 'status';
  /** A screen reader does not read out each tick of a timer. */
  readonly role?: 'status' | 'timer';
  readonly text: () => string;
}
