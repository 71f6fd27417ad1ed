import type { HostMessage } from '../messages';
import type { Plugin, PluginHost } from '../page/plugin';
import { SubjectTool } from './subject-tool';
import { TraceControls } from './trace-controls';

/** The drawing that a template was imported from, and the controls that trace it again. */
export class ImportPlugin implements Plugin {
  readonly id = 'subject';
  readonly mode: SubjectTool;
  readonly rows: readonly [TraceControls];

  constructor(private readonly host: PluginHost) {
    const { session } = host;
    const mode = (this.mode = new SubjectTool(session));
    const button = host.control({
      kind: 'button',
      label: mode.label,
      run: () => (session.mode === mode ? session.leave() : mode.enter()),
      isEnabled: () => mode.isAvailable,
      isPressed: () => session.mode === mode,
    });
    this.rows = [new TraceControls(session, button, () => mode.enter())];
  }

  async receive(message: HostMessage): Promise<void> {
    this.mode.receive(message);
    this.rows[0].receive(message);
    if (message.type !== 'drawing') return;
    const { session, backdrop } = this.host;
    const { drawing } = message;
    await backdrop.showDrawing(drawing ? { file: drawing, box: drawing.box } : undefined);
    if (drawing?.isNew && session.settings.view !== 'piece') session.show({ view: 'piece' });
  }

  save(): unknown {
    return this.mode.save();
  }

  restore(saved: unknown): void {
    this.mode.restore(saved);
  }
}
