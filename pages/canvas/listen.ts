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

  on('pointerdown', (event) => {
    if (!event.isPrimary) return;
    if (event.button !== LEFT_BUTTON && event.button !== MIDDLE_BUTTON) {
      input()?.openMenu?.(pointerOf(event));
      return;
    }
    pane.setPointerCapture(event.pointerId);
    input()?.press(pointerOf(event), event.button === MIDDLE_BUTTON);
  });
  on('pointermove', (event) => {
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
    // Alt with a key is a menu's or a shortcut's, unless it is down to suspend snapping.
    if ((event.altKey && !input()?.drag) || !input()?.keyDown(keyOf(event))) return;
    event.preventDefault();
    // The editor acts on every key that reaches the window.
    event.stopPropagation();
  });
  on('keyup', (event) => {
    if (event.key !== 'Shift') input()?.keyUp?.();
  });
}

/** Where a layout has a letter of another script, the key goes by what a US keyboard has there. */
export function keyOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): KeyPress {
  const isForeign = key.length === 1 && key > '~';
  const name = isForeign ? (PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key) : key;
  return {
    name: name.length === 1 ? name.toLowerCase() : name,
    shift: shiftKey,
    command: ctrlKey || metaKey,
  };
}
