/** Controls that show a value of the puzzle and change it. */
import type { Limits } from '../../core/jigsaw/puzzle-file';
import { storable } from '../../core/jigsaw/regrid';
import { element } from '../dom';
import type { PuzzleState } from './puzzle-state';

/** In milliseconds. Typing is one undo step until it rests this long, so that saving soon holds it. */
const TYPING_PAUSE = 400;

export interface NumberField<Value> extends Limits {
  readonly step: number | 'any';
  readonly unit?: string;
  readonly placeholder?: string;
  get(): Value;
  /** Shows the puzzle with this value. */
  set(value: number): void;
  /** Shows it without one, if the field may be left empty. */
  clear?(): void;
}

/** Makes labelled controls, and keeps them all up to date. */
export class Fields {
  private readonly updates: (() => void)[] = [];

  constructor(private readonly state: PuzzleState) {}

  /** Has `update` called for each frame. */
  onRender(update: () => void): void {
    this.updates.push(update);
  }

  render(): void {
    for (const update of this.updates) update();
  }

  /** A number counts when it is whole, since "1" on the way to "12" would upset the board. */
  number(label: string, field: NumberField<number | undefined>): HTMLElement {
    const { least, most, step, unit = '', placeholder = '' } = field;
    const input = element('input', {
      type: 'number',
      min: `${least}`,
      max: `${most}`,
      step: `${step}`,
      placeholder,
    });
    const refresh = this.follow(input, () => String(field.get() ?? ''));
    input.addEventListener('change', () => {
      const value = step === 1 ? Math.round(input.valueAsNumber) : input.valueAsNumber;
      if (!Number.isNaN(value)) field.set(storable(value, field));
      else if (!input.validity.badInput) field.clear?.();
      this.state.commit();
      refresh();
    });
    return labelled(label, input, unit);
  }

  slider(label: string, field: NumberField<number>): HTMLElement {
    const input = element('input', {
      type: 'range',
      min: `${field.least}`,
      max: `${field.most}`,
      step: `${field.step}`,
    });
    this.follow(input, () => String(field.get()));
    input.addEventListener('input', () => field.set(input.valueAsNumber));
    input.addEventListener('change', () => this.state.commit());
    return labelled(label, input);
  }

  text(label: string, name: 'title' | 'message', placeholder: string): HTMLElement {
    const { state } = this;
    const input = name === 'title' ? element('input', { type: 'text' }) : element('textarea', { rows: 2 });
    Object.assign(input, { placeholder, dir: 'auto' });
    this.follow(input, () => state.puzzle[name]);
    let timer: number | undefined;
    const finish = (): void => {
      clearTimeout(timer);
      state.commit();
    };
    input.addEventListener('input', () => {
      state.show({ ...state.puzzle, [name]: input.value });
      clearTimeout(timer);
      timer = window.setTimeout(finish, TYPING_PAUSE);
    });
    input.addEventListener('blur', finish);
    // The editor's undo and save must find the typing in the text.
    input.addEventListener('keydown', (event) => {
      if (event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey)) finish();
    });
    return labelled(label, input);
  }

  /** Writes the value only when it changes, which leaves half-typed text alone. Gives a way to write it now. */
  private follow(input: HTMLInputElement | HTMLTextAreaElement, value: () => string): () => void {
    let shown: string | undefined;
    const refresh = (): void => {
      shown = value();
      if (input.value !== shown) input.value = shown;
    };
    this.onRender(() => {
      if (value() !== shown) refresh();
    });
    return refresh;
  }
}

export function labelled(label: string, control: HTMLElement, unit = ''): HTMLElement {
  const after = unit ? [element('span', { className: 'unit', ariaHidden: 'true' }, unit)] : [];
  control.ariaLabel = unit ? `${label} (${unit})` : label;
  return element('label', { className: 'field' }, element('span', {}, label), control, ...after);
}
