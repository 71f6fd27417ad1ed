/** The controls for the import settings. Each follows from its row in import/settings.ts. */
import { SETTINGS, SETTING_NAMES } from '../../../import/settings';
import type { Setting, SettingName } from '../../../import/settings';
import { button, element, setHidden, setText } from '../../dom';
import type { ModeHost } from '../model/mode';
import type { Part } from '../page/controls';
import type { Tracing } from './tracing';

type Range = NonNullable<Setting['type']['range']>;

export function settingParts(tracing: Tracing, host: ModeHost): Part[] {
  return SETTING_NAMES.flatMap((name) => {
    const { label, help, type, slider } = SETTINGS[name];
    if (!label) return [];
    const part = type.range
      ? sliderPart(tracing, name, label, { ...type.range, ...slider })
      : type.states
        ? checkboxPart(tracing, name, label, type.states)
        : { element: button(label, () => host.post({ type: 'chooseFont' })) };
    const input = part.element.querySelector('input') ?? part.element;
    part.element.title = help;
    const render = (): void => {
      setHidden(part.element, !tracing.offers(name));
      input.toggleAttribute('disabled', host.readOnly);
      if ('render' in part) part.render();
    };
    return { element: part.element, render };
  });
}

function valueOf({ settings, state }: Tracing, name: SettingName): unknown {
  return settings[name] ?? state?.defaults[name] ?? SETTINGS[name].default;
}

function sliderPart(tracing: Tracing, name: SettingName, label: string, { min, max, unit }: Range): Part {
  const input = element('input', { type: 'range', min: String(min), ariaLabel: label });
  const reading = element('span', { className: 'reading', ariaHidden: 'true' });
  let isHeld = false;
  let restingValue = min;
  input.addEventListener('input', () => {
    isHeld = true;
    tracing.preview({ [name]: input.valueAsNumber });
  });
  onRelease(input, () => {
    if (!isHeld) return;
    isHeld = false;
    tracing.commit(input.valueAsNumber === restingValue ? {} : { [name]: input.valueAsNumber });
    restingValue = input.valueAsNumber;
  });
  const render = (): void => {
    if (!isHeld) {
      const value = Number(valueOf(tracing, name) ?? min);
      input.max = String(Math.max(max, value, Number(tracing.state?.defaults[name] ?? min)));
      input.valueAsNumber = value;
      restingValue = input.valueAsNumber;
    }
    input.ariaValueText = `${input.value}${unit}`;
    setText(reading, input.ariaValueText);
  };
  return { element: element('label', {}, element('span', {}, label), input, reading), render };
}

function checkboxPart(
  tracing: Tracing,
  name: SettingName,
  label: string,
  [off, on]: readonly unknown[],
): Part {
  const input = element('input', { type: 'checkbox' });
  input.addEventListener('click', () => tracing.commit({ [name]: input.checked ? on : off }));
  const render = (): void => void (input.checked = valueOf(tracing, name) === on);
  return { element: element('label', {}, input, label), render };
}

/** `change` alone fires for each repeat of a held key, and not for a slider let go where it began. */
function onRelease(slider: HTMLInputElement, listener: () => void): void {
  let isKeyDown = false;
  slider.addEventListener('keydown', () => (isKeyDown = true));
  slider.addEventListener('change', () => {
    if (!isKeyDown) listener();
  });
  for (const type of ['keyup', 'pointerup', 'pointercancel', 'blur']) {
    slider.addEventListener(type, () => {
      isKeyDown = false;
      listener();
    });
  }
}
