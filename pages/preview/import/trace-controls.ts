import { DEFAULT_JOIN, DEFAULT_MAX_VERTICES } from '../../../import/settings';
import type { TraceSettings } from '../../../import/settings';
import { CLOSE_ICON, element, group, iconButton, setHidden, setText } from '../../dom';
import type { HostMessage } from '../messages';
import type { ModeHost } from '../model/mode';
import type { TraceState } from './messages';
import './import.css';
import { controlGroup } from '../page/controls';
import type { Part } from '../page/controls';

interface TraceSlider {
  readonly key: 'maxVertices' | 'join' | 'threshold' | 'minWidth';
  readonly label: string;
  readonly title: string;
  readonly min: number;
  readonly max: number;
  /** Where it stands until the user moves it. Undefined if it does nothing to this picture. */
  readonly initial: (trace: TraceState, vertexCount: number) => number | undefined;
  readonly reading: (value: number) => string;
}

interface TraceCheckbox {
  readonly key: keyof TraceSettings;
  readonly label: string;
  readonly title: string;
  readonly isChecked: (settings: TraceSettings) => boolean;
  readonly change: (checked: boolean) => TraceSettings;
}

const percent = (value: number): string => `${value}%`;
const isPointList = ({ offered }: TraceState): boolean => offered.includes('yUp');
const isPhoto = ({ offered, threshold }: TraceState): boolean =>
  offered.includes('threshold') && threshold === undefined;

const SLIDERS: readonly TraceSlider[] = [
  {
    key: 'maxVertices',
    label: 'Detail',
    title: 'The most vertices to use',
    min: 4,
    max: 1000,
    initial: (trace, vertexCount) =>
      isPointList(trace) ? vertexCount : Math.max(vertexCount, DEFAULT_MAX_VERTICES),
    reading: String,
  },
  {
    key: 'join',
    label: 'Joining',
    title: 'The widest gap between parts to close',
    min: 0,
    max: 50,
    initial: (trace) => (isPhoto(trace) ? undefined : DEFAULT_JOIN),
    reading: percent,
  },
  {
    key: 'threshold',
    label: 'Threshold',
    title: 'How strong ink must be to count',
    min: 1,
    max: 99,
    initial: ({ threshold }) => threshold,
    reading: percent,
  },
  {
    key: 'minWidth',
    label: 'Min. width',
    title: 'Thickens any part that is thinner, in percent of a cell. 3% is sturdy',
    min: 0,
    max: 20,
    initial: () => 0,
    reading: (value) => (value === 0 ? 'off' : percent(value)),
  },
];

const CHECKBOXES: readonly TraceCheckbox[] = [
  {
    key: 'holes',
    label: 'Open holes',
    title: 'Cuts a slit to each sizeable hole, so that a neighbour fills it',
    isChecked: ({ holes }) => holes === 'open',
    change: (checked) => ({ holes: checked ? 'open' : 'fill' }),
  },
  {
    key: 'yUp',
    label: 'y grows upward',
    title: 'Turns over a list of points that came out upside down',
    isChecked: ({ yUp }) => yUp === true,
    change: (yUp) => ({ yUp }),
  },
];

/** The controls that trace an imported drawing again, under what is doubtful about its outline. */
export class TraceControls implements Part {
  readonly element = group('Tracing', 'options tracing');
  private readonly doubt = element('p', { className: 'doubt', role: 'alert' });
  private readonly parts: readonly Part[];
  private trace: TraceState | null = null;
  /** The slider that has moved and has not been let go. */
  private held: HTMLInputElement | undefined;

  constructor(
    private readonly session: ModeHost,
    subjectButton: Part,
    private readonly askForBox: () => void,
  ) {
    const canPoint = (): boolean => this.trace?.offered.includes('crop') ?? false;
    this.parts = [
      controlGroup('Subject tools', 'field', [subjectButton], canPoint),
      ...SLIDERS.map((slider) => this.sliderPart(slider)),
      ...CHECKBOXES.map((checkbox) => this.checkboxPart(checkbox)),
    ];
    const detach = iconButton(CLOSE_ICON, 'Finish tracing, and put the drawing away', () =>
      session.post({ type: 'detachDrawing' }),
    );
    const controls = element('div', {}, ...this.parts.map((part) => part.element));
    this.element.append(this.doubt, controls, detach);
  }

  receive(message: HostMessage): void {
    const { session } = this;
    if (message.type === 'tracePreview') session.provisional = message.points;
    if (message.type === 'traceNotes') session.warn(message.notes);
    if (message.type !== 'trace') return;
    const isFirst = !this.trace;
    const { trace } = message;
    this.trace = trace;
    if (!trace?.isPending && !this.held) session.provisional = undefined;
    if (isFirst && trace?.doubt && !trace.settings.crop && !trace.settings.keep) this.askForBox();
  }

  render(): void {
    const { trace } = this;
    setHidden(this.element, !trace || this.session.stage.view === 'puzzle');
    if (!trace) return;
    this.element.ariaBusy = String(trace.isPending === true);
    setText(this.doubt, trace.doubt ?? '');
    setHidden(this.doubt, !trace.doubt);
    for (const part of this.parts) part.render();
  }

  private sliderPart({ key, label, title, min, max, initial, reading }: TraceSlider): Part {
    const input = element('input', { type: 'range', min: String(min), ariaLabel: label });
    const shown = element('span', { className: 'reading', ariaHidden: 'true' });
    const made = element('label', { title }, element('span', {}, label), input, shown);
    let restingValue: number | undefined;
    input.addEventListener('input', () => {
      this.held = input;
      this.send('previewTrace', { [key]: input.valueAsNumber });
    });
    onRelease(input, () => {
      if (this.held !== input) return;
      this.held = undefined;
      this.send('retrace', input.valueAsNumber === restingValue ? {} : { [key]: input.valueAsNumber });
      restingValue = input.valueAsNumber;
    });
    const render = (): void => {
      const { trace, session } = this;
      const vertexCount = session.snapshot?.ids.length ?? min;
      const usual = trace?.offered.includes(key) ? initial(trace, vertexCount) : undefined;
      setHidden(made, usual === undefined);
      if (usual === undefined) return;
      if (this.held !== input) {
        restingValue = trace?.settings[key] ?? usual;
        input.max = String(Math.max(max, restingValue, Number(input.max)));
        input.valueAsNumber = restingValue;
      }
      input.disabled = session.readOnly;
      input.ariaValueText = reading(input.valueAsNumber);
      setText(shown, input.ariaValueText);
    };
    return { element: made, render };
  }

  private checkboxPart({ key, label, title, isChecked, change }: TraceCheckbox): Part {
    const input = element('input', { type: 'checkbox' });
    const made = element('label', { title }, input, label);
    input.addEventListener('click', () => this.send('retrace', change(input.checked)));
    const render = (): void => {
      const { trace } = this;
      setHidden(made, !trace?.offered.includes(key));
      input.checked = trace !== null && isChecked(trace.settings);
      input.disabled = this.session.readOnly;
    };
    return { element: made, render };
  }

  private send(type: 'retrace' | 'previewTrace', change: TraceSettings): void {
    if (!this.trace) return;
    const settings = { ...this.trace.settings, ...change };
    if (type === 'retrace') this.trace = { ...this.trace, settings, isPending: true };
    this.session.post({ type, settings });
  }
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
