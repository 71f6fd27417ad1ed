import type { HostMessage, TraceSettings } from '../messages';
import type { Session } from '../model/session';
import type { Part } from './controls';
import type { Toolbar } from './toolbar';
import { element, setHidden } from '../../dom';

const SLIDERS = [
  { key: 'maxVertices', name: 'Detail', min: 4, max: 1000, unit: '', title: 'The most vertices to use' },
  {
    key: 'join',
    name: 'Joining',
    min: 0,
    max: 50,
    unit: '%',
    title: 'The widest gap between parts to close',
  },
  {
    key: 'threshold',
    name: 'Threshold',
    min: 1,
    max: 99,
    unit: '%',
    title: 'How strong ink must be to count',
  },
] as const;

/** The sliders that trace an imported drawing again. */
export class TraceControls {
  readonly element = element('div', {
    className: 'options',
    role: 'group',
    ariaLabel: 'Tracing',
    hidden: true,
  });
  private settings: TraceSettings | null = null;
  private readonly sliders = SLIDERS.map(({ key, name, min, max, unit, title }) => {
    const input = element('input', { type: 'range', min: String(min), max: String(max), ariaLabel: name });
    const reading = element('span', { className: 'reading' });
    const showReading = (): void => {
      reading.textContent = input.value + unit;
    };
    input.addEventListener('input', showReading);
    input.addEventListener('change', () => this.change(key, input.valueAsNumber));
    this.element.append(element('label', { title }, name, input, reading));
    return (settings: TraceSettings): void => {
      input.max = String(Math.max(max, settings[key]));
      input.valueAsNumber = settings[key];
      showReading();
    };
  });

  private readonly toolButtons: readonly Part[];

  constructor(
    private readonly session: Session,
    toolbar: Toolbar,
  ) {
    this.toolButtons = toolbar.toolButtons('tracing');
    this.element.prepend(...this.toolButtons.map((part) => part.element));
  }

  receive(message: HostMessage): void {
    if (message.type === 'traceSettings') this.show(message.settings);
  }

  render(): void {
    for (const part of this.toolButtons) part.render();
  }

  private show(settings: TraceSettings | null): void {
    this.settings = settings;
    setHidden(this.element, settings === null);
    if (settings) for (const showSetting of this.sliders) showSetting(settings);
  }

  private change(key: keyof TraceSettings, value: number): void {
    if (!this.settings) return;
    this.settings = { ...this.settings, [key]: value };
    this.session.post({ type: 'retrace', settings: this.settings });
  }
}
