import { CLOSE_ICON, button, element, group, iconButton, setHidden, setText } from '../../dom';
import type { HostMessage } from '../messages';
import { toggleMode } from '../model/mode';
import { controlGroup } from '../page/controls';
import type { Part } from '../page/controls';
import type { Plugin, PluginHost } from '../page/plugin';
import { candidatesPart } from './candidates';
import './import.css';
import { isPointed } from './pointing';
import { SubjectMode } from './subject-mode';
import { settingParts } from './trace-controls';
import { Tracing } from './tracing';

/** The drawing that a template was imported from, and the controls that trace it again. */
export class ImportPlugin implements Plugin {
  readonly id = 'subject';
  readonly mode: SubjectMode;
  readonly rows: readonly Part[];
  private readonly tracing: Tracing;

  constructor(private readonly host: PluginHost) {
    this.tracing = new Tracing(host.session);
    this.mode = new SubjectMode(host.session, this.tracing);
    this.rows = [this.row()];
  }

  async receive(message: HostMessage): Promise<void> {
    const { tracing, mode } = this;
    const { session, backdrop } = this.host;
    const isFirst = !tracing.state;
    tracing.receive(message);
    const needsHelp = tracing.state?.warning !== undefined && !isPointed(tracing.settings);
    if (isFirst && needsHelp && mode.isAvailable) session.enter(mode);
    if (message.type !== 'drawing') return;
    const { drawing, isNew } = message;
    if (isNew && session.settings.view !== 'piece') session.show({ view: 'piece' });
    await backdrop.showDrawing(drawing ? { file: drawing, box: drawing.box } : undefined);
  }

  save(): unknown {
    return this.mode.gesture;
  }

  restore(saved: unknown): void {
    this.mode.restore(saved);
  }

  /** The controls come first, so that they stay under the pointer when a warning comes or goes. */
  private row(): Part {
    const { tracing, mode } = this;
    const { session, control } = this.host;
    const subject = control({
      kind: 'button',
      label: mode.label,
      title: 'Choose what belongs to the piece, by clicks or with a box',
      run: () => toggleMode(session, mode),
      isShown: () => tracing.offers('crop'),
      isEnabled: () => mode.isAvailable,
      isPressed: () => session.mode === mode,
    });
    const controls = controlGroup('Settings', 'settings', [subject, ...settingParts(tracing, session)]);
    const candidates = candidatesPart(tracing, session);
    const text = element('span', { role: 'alert' });
    const again = button('Trace Again', () => tracing.commit(), 'primary');
    const warning = element('p', { className: 'warning' }, text, again);
    const detach = iconButton(CLOSE_ICON, 'Finish tracing, and put the drawing away', () =>
      session.post({ type: 'detachDrawing' }),
    );
    const remarks = element('div', { className: 'remarks' }, candidates.element, warning);
    const row = group('Tracing', 'tracing', controls.element, detach, remarks);
    const render = (): void => {
      const { state } = tracing;
      setHidden(row, !state || session.settings.view === 'puzzle');
      if (!state) return;
      row.ariaBusy = String(state.isPending === true);
      setText(
        text,
        state.isOutdated ? 'The drawing has changed since it was traced.' : (state.warning ?? ''),
      );
      setHidden(warning, !text.textContent);
      setHidden(again, !state.isOutdated || session.readOnly);
      controls.render();
      candidates.render();
    };
    return { element: row, render };
  }
}
