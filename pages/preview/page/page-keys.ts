import { historyStep } from '../../canvas/input';
import { isShortcut, keepFromEditor, keyOf } from '../../canvas/listen';
import type { InputRouter } from '../model/input-router';

/** The keys by which a button, a checkbox or a slider is worked. */
const CONTROL_KEYS = /^(Arrow.*|Page.*|Home|End|Enter| )$/;
const TAKES_TEXT = 'input[type=number], input[type=text], select';

/** Makes the pane's keys work wherever the focus is, but for those that the focused control needs. */
export function listenForKeys(
  root: HTMLElement,
  pane: HTMLElement,
  input: InputRouter,
  changed: () => void,
): void {
  root.addEventListener('keydown', (event) => {
    const { target } = event;
    const key = keyOf(event);
    if (target instanceof Element && target.matches(TAKES_TEXT)) {
      // The editor undoes the text for every Ctrl+Z that reaches the window.
      if (historyStep(key)) event.stopPropagation();
      return;
    }
    const isForControl = CONTROL_KEYS.test(key.name) || root.querySelector(':popover-open') !== null;
    if (target === pane || isShortcut(event) || (isForControl && !historyStep(key))) return;
    if (!input.keyDown(key)) return;
    keepFromEditor(event);
    // The pane hears of the key's release, and of the arrow keys that may follow.
    pane.focus();
    changed();
  });
  // The editor focuses the window, not an element.
  window.addEventListener('focus', () => {
    if (document.activeElement === root) pane.focus();
  });
}
