import type { SnapshotProblem } from '../../../core/check/snapshot';
import { SQUARE } from '../../../core/template/write';
import { historyStep } from '../../canvas/input';
import { keyOf } from '../../canvas/listen';
import { onceAFrame } from '../../canvas/once-a-frame';
import { rememberLast } from '../../canvas/remember-last';
import { element } from '../../dom';
import type { HostMessage, PageMessage, ViewSettings } from '../messages';
import { runActionById } from '../model/action-keys';
import { InputRouter } from '../model/input-router';
import { Session } from '../model/session';
import { omittedFromExport } from '../model/wording';
import { PenTool } from '../tools/pen/pen-tool';
import { TOOLS } from '../tools/tools';
import { backdropButton, backdropRow } from './backdrop-row';
import { Footer } from './footer';
import { Notices } from './notices';
import { Pane } from './pane';
import { PictureLoader } from './picture-loader';
import { Pictures } from './pictures';
import { puzzleRow } from './puzzle-row';
import { restore, stateOf } from './saved-state';
import type { PreviewState, StoredState } from './saved-state';
import { Toolbar } from './toolbar';
import { TraceControls } from '../import/trace-controls';

/** What the editor gives a webview. */
export interface WebviewApi {
  postMessage(message: PageMessage): void;
  getState(): StoredState | undefined;
  setState(state: PreviewState): void;
}

/** Joins the session to the host and to the page's parts, and draws at most once a frame. */
export class Page {
  private readonly requestRender = onceAFrame(() => this.render());
  private readonly session: Session = new Session(
    TOOLS,
    (message) => this.api.postMessage(message),
    (text) => this.notices.warn(text),
  );
  private readonly input = new InputRouter(this.session);
  private readonly pictures = new Pictures();
  private readonly pictureLoader = new PictureLoader(this.session, this.pictures, () => this.startDrawing());
  private readonly pane = new Pane(this.session, this.input, this.pictures, this.requestRender);
  private readonly toolbar = new Toolbar(this.session, this.input, (action) => this.perform(action));
  private readonly traceControls = new TraceControls(this.session, this.toolbar);
  private readonly notices = new Notices(this.session, {
    goTo: (problem) => this.goTo(problem),
    perform: (action) => this.perform(action),
    insertSquare: () =>
      this.session.apply({ kind: 'setOutline', points: [...SQUARE.points], corners: SQUARE.corners }),
    draw: () => this.startDrawing(),
  });
  private readonly footer = new Footer(
    this.session,
    (problem) => this.goTo(problem),
    (id) => this.perform(() => runActionById(this.session, id)),
  );
  private readonly postView = rememberLast(
    (settings: ViewSettings, picture: string | null, ...omitted: string[]) =>
      this.api.postMessage({ type: 'view', settings, picture, omitted }),
  );
  private lastSaved = '';

  constructor(private readonly api: WebviewApi) {}

  start(root: HTMLElement): void {
    const { session, pictures, toolbar, pane } = this;
    toolbar.addToToolbox(backdropButton(session, pictures));
    toolbar.addRow(puzzleRow(session, pictures, toolbar));
    toolbar.addRow(backdropRow(session, pictures, toolbar));
    toolbar.addRow(this.traceControls);
    root.append(
      toolbar.header,
      toolbar.toolbox,
      element('main', {}, pane.element, this.notices.element),
      this.footer.element,
    );
    this.listen(root);
    const state = this.api.getState();
    if (state) {
      restore(state, session);
      this.pictureLoader.restore(state);
    }
    this.api.postMessage({ type: 'ready' });
    this.render();
  }

  async receive(message: HostMessage): Promise<void> {
    const { session, input } = this;
    if (message.type === 'snapshot') input.load(message.snapshot);
    else if (message.type === 'unavailable') input.load(message.reason);
    else if (message.type === 'edited') input.finishEdit(message.refusal);
    else if (message.type === 'readOnly') session.setReadOnly(message.readOnly);
    else if (message.type === 'cursor') session.followCursor(message.version, message.vertices);
    for (const tool of session.tools.all) tool.receive?.(message);
    this.traceControls.receive(message);
    await this.pictureLoader.receive(message);
    this.requestRender();
  }

  private listen(root: HTMLElement): void {
    for (const type of ['click', 'input', 'change']) root.addEventListener(type, this.requestRender);
    for (const type of ['pointerdown', 'keydown']) {
      this.pane.element.addEventListener(type, () => this.notices.warn(''), { capture: true });
    }
    // The editor undoes the text for every Ctrl+Z that reaches the window, wherever the focus is.
    root.addEventListener('keydown', (event) => {
      const key = keyOf(event);
      if (event.target instanceof HTMLInputElement && ['number', 'text'].includes(event.target.type)) {
        if (historyStep(key)) event.stopPropagation();
      } else if (this.input.stepHistory(key)) {
        event.stopPropagation();
        event.preventDefault();
        this.requestRender();
      }
    });
    // The editor's menu offers edits of the outline.
    root.addEventListener('contextmenu', (event) => {
      if (!this.session.tools.active.editsOutline) event.preventDefault();
    });
    // The editor focuses the window, not an element, and the keys should work at once.
    window.addEventListener('focus', () => {
      if (document.activeElement === root) this.pane.element.focus();
    });
  }

  /** What a button does. The keys should work at once afterwards. */
  private perform(action: () => void): void {
    this.notices.warn('');
    this.input.perform(action);
    this.pane.element.focus();
  }

  private startDrawing(): void {
    const pen = this.session.tools.all.find((tool) => tool instanceof PenTool);
    if (pen) this.perform(() => this.session.pick(pen));
  }

  private goTo({ line, character }: SnapshotProblem): void {
    this.api.postMessage({ type: 'goTo', line, character });
  }

  private render(): void {
    for (const part of [this.toolbar, this.notices, this.footer, this.pane]) part.render();
    if (this.input.drag) return;
    this.postView(
      this.session.settings,
      this.pictures.puzzle?.uri ?? null,
      ...omittedFromExport(this.session),
    );
    this.save();
  }

  private save(): void {
    const state = stateOf(this.session, this.pictureLoader.save());
    const json = JSON.stringify(state);
    if (json !== this.lastSaved) this.api.setState(state);
    this.lastSaved = json;
  }
}
