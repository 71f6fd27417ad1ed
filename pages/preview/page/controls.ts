import { button, element, group, iconButton, setHidden, setPressed, setText } from '../../dom';
import type { ButtonControl, Control, NumberControl } from '../model/control';

/** An element of the page, and how it catches up with the session. */
export interface Part {
  readonly element: HTMLElement;
  render(): void;
}

/** Runs what a button does. */
export type Perform = (action: () => void) => void;

export function controlGroup(
  label: string,
  className: string,
  parts: readonly Part[],
  isShown = (): boolean => true,
): Part {
  const made = group(label, className, ...parts.map((part) => part.element));
  return {
    element: made,
    render() {
      setHidden(made, !isShown());
      for (const part of parts) part.render();
    },
  };
}

export function controlPart(control: Control, perform: Perform): Part {
  switch (control.kind) {
    case 'button':
      return buttonPart(control, perform);
    case 'choice':
      return controlGroup(
        control.label,
        'segments',
        control.options.map((option) => buttonPart(option, perform)),
      );
    case 'slider':
    case 'number':
      return numberPart(control);
    case 'status': {
      const { role = 'status' } = control;
      const status = element('span', { className: role === 'status' ? 'progress' : role, role });
      return { element: status, render: () => setText(status, control.text()) };
    }
  }
}

function buttonPart(control: ButtonControl, perform: Perform): Part {
  const { label, icon, title, primary, isPressed, isEnabled, isShown } = control;
  const onClick = (): void => perform(control.run);
  const made = icon ? iconButton(icon, label, onClick) : button(label, onClick, primary ? 'primary' : '');
  if (title) made.title = title;
  return {
    element: made,
    render() {
      if (isPressed) setPressed(made, isPressed());
      if (isEnabled) made.toggleAttribute('disabled', !isEnabled());
      if (isShown) setHidden(made, !isShown());
    },
  };
}

function numberPart({ kind, label, title = '', min, max, step = 1, get, set }: NumberControl): Part {
  const type = kind === 'slider' ? 'range' : 'number';
  const input = element('input', { type, min: String(min), max: String(max), step: String(step) });
  input.addEventListener(kind === 'slider' ? 'input' : 'change', () => {
    if (input.value && input.validity.valid) set(input.valueAsNumber);
    else input.valueAsNumber = get();
  });
  return {
    element: element('label', { title }, label, input),
    render() {
      if (document.activeElement !== input) input.valueAsNumber = get();
    },
  };
}
