import type { SnapshotProblem } from '../../../core/check/snapshot';
import type { MirrorAxis } from '../../../core/geometry/symmetry';
import { SQUARE } from '../../../core/template/write';
import { onceAFrame } from '../../canvas/once-a-frame';
import { rememberLast } from '../../canvas/remember-last';
import { element } from '../../dom';
import type { HostMessage, PageMessage, ViewSettings } from '../messages';
import { requestAction } from '../model/action-keys';
import { InputRouter } from '../model/input-router';
import { Session } from '../model/session';
import { omittedFromExport } from '../model/wording';
import { TOOLS } from '../tools/tools';
import { Backdrop } from './backdrop';
import { controlPart } from './controls';
import { Footer } from './footer';
import { Notices } from './notices';
import { listenForKeys } from './page-keys';
import { Pane } from './pane';
import type { Plugin, PluginType } from './plugin';
import { PuzzlePicture } from './puzzle-picture';
import { restore, stateOf } from './saved-state';
import type { PreviewState } from './saved-state';
import { Toolbar } from './toolbar';

/** What the editor gives a webview. */
export interface WebviewApi {
  postMessage(message: PageMessage): void;
  getState(): unknown;
  setState(state: PreviewState): void;
}

/** Joins the session to the host and to the page's parts, and draws at most once a frame. */
export class Page {
  private readonly requestRender = onceAFrame(() => this.render());
  /** Runs what a button does. The keys should work at once afterwards. */
  private readonly perform = (action: () => void): void => {
    this.notices.warn('');
    this.input.perform(action);
    this.pane.element.focus();
  };
  private readonly startDrawing = (): void => this.perform(() => this.session.startDrawing());
  private readonly goTo = ({ line, character }: SnapshotProblem): void =>
    this.api.postMessage({ type: 'goTo', line, character });

  readonly session: Session = new Session(
    TOOLS,
    (message) => this.api.postMessage(message),
    (text) => this.notices.warn(text),
  );
  readonly backdrop = new Backdrop(this.session, this.startDrawing);
  readonly puzzlePicture = new PuzzlePicture(this.session);
  readonly plugins: readonly Plugin[];
  private readonly input = new InputRouter(this.session);
  private readonly pane = new Pane(this.session, this.input, this, this.requestRender);
  private readonly toolbar: Toolbar;
  private readonly notices = new Notices(this.session, {
    goTo: this.goTo,
    perform: this.perform,
    insertSquare: () =>
      this.session.apply({ kind: 'setOutline', points: [...SQUARE.points], corners: SQUARE.corners }),
    draw: this.startDrawing,
    trace: () => this.backdrop.chosen.choose(),
  });
  private readonly footer = new Footer(this.session, this.goTo, (action) =>
    this.perform(() => requestAction(this.session, action)),
  );
  private readonly postView = rememberLast(
    (settings: ViewSettings, mirror: MirrorAxis | undefined, picture: string | null, ...omitted: string[]) =>
      this.api.postMessage({ type: 'view', settings, mirror, picture, omitted }),
  );
  private lastSaved = '';
  private wasDrawing = false;

  constructor(
    private readonly api: WebviewApi,
    pluginTypes: readonly PluginType[],
  ) {
    const { session, input, backdrop, puzzlePicture, perform, requestRender } = this;
    this.plugins = pluginTypes.map(
      (Type) =>
        new Type({
          session,
          backdrop,
          puzzlePicture,
          requestRender,
          control: (control) => controlPart(control, perform),
        }),
    );
    this.toolbar = new Toolbar(session, input, backdrop, this.plugins, perform);
  }

  start(root: HTMLElement): void {
    const { toolbar, pane, notices, footer } = this;
    root.append(
      toolbar.header,
      toolbar.toolbox,
      element('main', {}, pane.element, notices.element),
      footer.element,
    );
    this.listen(root);
    const state = this.api.getState();
    restore(state, this);
    this.api.postMessage({ type: 'ready', hasState: state !== undefined });
    this.render();
  }

  async receive(message: HostMessage): Promise<void> {
    const { session, input } = this;
    if (message.type === 'snapshot') input.load(message.snapshot);
    else if (message.type === 'unavailable') input.load(message.reason);
    else if (message.type === 'edited') input.finishEdit(message.refusal);
    else if (message.type === 'readOnly') session.setReadOnly(message.readOnly);
    else if (message.type === 'restore') restore(message.state, this);
    // The host hears late that the page has the focus, and until then goes on sending the cursor.
    else if (message.type === 'cursor' && !document.hasFocus())
      session.followCursor(message.version, message.vertices);
    const receivers = [this.backdrop, this.puzzlePicture, ...this.plugins];
    await Promise.all(receivers.map(async (receiver) => receiver.receive?.(message)));
    this.requestRender();
  }

  private listen(root: HTMLElement): void {
    for (const type of ['click', 'input', 'change']) root.addEventListener(type, this.requestRender);
    for (const type of ['pointerdown', 'keydown']) {
      this.pane.element.addEventListener(type, () => this.notices.warn(''), { capture: true });
    }
    listenForKeys(root, this.pane.element, this.input, this.requestRender);
    // The editor's menu offers edits of the outline.
    root.addEventListener('contextmenu', (event) => {
      if (!this.session.editsText) event.preventDefault();
    });
  }

  private render(): void {
    const { session } = this;
    for (const part of [this.toolbar, this.notices, this.footer, this.pane]) part.render();
    if (this.input.drag) return;
    const { picture, uri = null } = this.puzzlePicture.chosen;
    this.postView(session.settings, session.mirrored, picture ? uri : null, ...omittedFromExport(session));
    this.save();
  }

  private save(): void {
    const state = stateOf(this);
    const json = JSON.stringify(state);
    if (json === this.lastSaved) return;
    this.api.setState(state);
    const isDrawing = this.session.tools.some(({ draft }) => draft?.isStarted);
    if (isDrawing || this.wasDrawing)
      this.api.postMessage({ type: 'unfinishedDrawing', state: isDrawing ? state : undefined });
    [this.lastSaved, this.wasDrawing] = [json, isDrawing];
  }
}
