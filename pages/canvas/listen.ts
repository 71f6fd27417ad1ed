import type { KeyPress, PaneInput, Pointer } from './input';

const LEFT_BUTTON = 0;
const MIDDLE_BUTTON = 1;
/** A wheel's notch is about 100; a pinch reports far smaller steps, with Ctrl. */
const ZOOM_PER_DELTA = { wheel: 0.002, pinch: 0.01 };
const PUNCTUATION: Readonly<Partial<Record<string, string>>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};

/** Feeds the pane's events to whatever takes them at the time, and calls `changed` after each. */
export function listen(pane: HTMLElement, input: () => PaneInput | undefined, changed: () => void): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => {
    const options = { passive: false };
    pane.addEventListener(type, listener, options);
    pane.addEventListener(type, changed, options);
  };
  const pointerOf = (event: MouseEvent): Pointer => {
    const { left, top } = pane.getBoundingClientRect();
    const free = event.altKey || event.ctrlKey || event.metaKey;
    return { x: event.clientX - left, y: event.clientY - top, shift: event.shiftKey, free };
  };

  /** Alt has been down during a press, to suspend snapping. */
  let isAltUsed = false;

  on('pointerdown', (event) => {
    isAltUsed = event.altKey;
    if (!event.isPrimary) return;
    if (event.button !== LEFT_BUTTON && event.button !== MIDDLE_BUTTON) {
      input()?.openMenu?.(pointerOf(event));
      return;
    }
    pane.setPointerCapture(event.pointerId);
    input()?.press(pointerOf(event), event.button === MIDDLE_BUTTON);
  });
  on('pointermove', (event) => {
    isAltUsed ||= event.altKey && event.buttons !== 0;
    if (event.isPrimary) input()?.move(pointerOf(event));
  });
  on('pointerup', (event) => {
    if (event.isPrimary) input()?.release();
  });
  on('pointerleave', () => input()?.move(undefined));
  on('pointercancel', () => input()?.interrupt());
  on('contextmenu', () => input()?.interrupt());
  on('blur', () => input()?.keyUp?.());
  on('wheel', (event) => {
    event.preventDefault();
    const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
    input()?.zoom(Math.exp(-event.deltaY * ZOOM_PER_DELTA[isPinch ? 'pinch' : 'wheel']), pointerOf(event));
  });
  on('keydown', (event) => {
    if (event.key === 'Alt' && !event.repeat) isAltUsed = Boolean(input()?.drag);
    if (event.key === 'Alt' && isAltUsed) keepFromEditor(event);
    else if ((!isShortcut(event) || input()?.drag) && input()?.keyDown(keyOf(event))) keepFromEditor(event);
  });
  on('keyup', (event) => {
    // The editor does not see the pane's pointer, so it would take this for a tap of Alt, and focus its menu bar.
    if (event.key === 'Alt' && isAltUsed) keepFromEditor(event);
    if (event.key !== 'Shift') input()?.keyUp?.();
  });
}

/** The editor acts on every key that reaches the window. */
export function keepFromEditor(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Alt with a key belongs to the editor's menus and shortcuts. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.altKey && !isTypedWithAlt(event);
}

/** Many layouts type brackets with AltGr, which Windows reports as Ctrl+Alt, or with a Mac's Option. */
function isTypedWithAlt({ key, altKey }: KeyboardEvent): boolean {
  return altKey && (key === '[' || key === ']');
}

/** Where a layout has a letter of another script, the key goes by what a US keyboard has there. */
export function keyOf(event: KeyboardEvent): KeyPress {
  const { key, code, shiftKey, ctrlKey, metaKey } = event;
  const isForeign = key.length === 1 && key > '~';
  const name = isForeign ? (PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key) : key;
  return {
    name: name.length === 1 ? name.toLowerCase() : name,
    shift: shiftKey,
    command: (ctrlKey || metaKey) && !isTypedWithAlt(event),
  };
}
