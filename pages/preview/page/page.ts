import type { SnapshotProblem } from '../../../core/check/snapshot';
import { SQUARE } from '../../../core/template/write';
import type {
  HostMessage,
  PageMessage,
  PictureFile,
  PictureUse,
  TracedDrawing,
  ViewSettings,
} from '../messages';
import { Controls } from '../model/controls';
import { rememberLast } from '../model/remember-last';
import { Session } from '../model/session';
import { PlayPane } from '../play/play-pane';
import type { Picture } from './decode-picture';
import { element } from '../../dom';
import { Footer } from './footer';
import { Notices } from './notices';
import { Pane } from './pane';
import { Pictures } from './pictures';
import { restore, stateOf } from './saved-state';
import type { SavedState } from './saved-state';
import { Toolbar } from './toolbar';
import { TraceControls } from './trace-controls';

/** What the editor gives a webview. */
export interface WebviewApi {
  postMessage(message: PageMessage): void;
  getState(): SavedState | undefined;
  setState(state: SavedState): void;
}

/** Joins the session to the host and to the page's parts, and draws at most once a frame. */
export class Page {
  private readonly session = new Session({
    post: (message) => this.api.postMessage(message),
    warn: (text) => this.notices.warn(text),
  });
  private readonly controls = new Controls(this.session);
  private readonly pictures = new Pictures();
  private readonly pane = new Pane(this.session, this.controls, this.pictures, () => this.requestRender());
  private readonly play = new PlayPane(this.session, this.pictures, this.pane.element, () =>
    this.requestRender(),
  );
  private readonly toolbar = new Toolbar(this.session, this.controls, this.pictures, {
    choosePicture: (use) => this.api.postMessage({ type: 'choosePicture', use }),
    focusPane: () => this.play.focus(),
    playControls: this.play.controls,
  });
  private readonly traceControls = new TraceControls((settings) =>
    this.api.postMessage({ type: 'retrace', settings }),
  );
  private readonly notices: Notices = new Notices(this.session, {
    goTo: (problem) => this.goTo(problem),
    insertSquare: () => {
      this.session.edit({ kind: 'setOutline', points: [...SQUARE.points], corners: SQUARE.corners });
      this.pane.element.focus();
    },
    draw: () => this.takePen(),
    trace: () => this.api.postMessage({ type: 'choosePicture', use: 'backdrop' }),
  });
  private readonly footer = new Footer(this.session, (problem) => this.goTo(problem));
  private readonly reportView = rememberLast((settings: ViewSettings, picture: string | null) => {
    this.api.postMessage({ type: 'view', settings, picture });
  });
  private restoredBackdrop: SavedState['backdrop'];
  private lastSaved = '';
  private isRenderDue = false;

  constructor(private readonly api: WebviewApi) {}

  start(root: HTMLElement): void {
    this.toolbar.element.append(this.traceControls.element);
    root.append(
      this.toolbar.element,
      element('main', {}, this.pane.element, this.play.element, this.notices.element),
      this.footer.element,
    );
    for (const type of ['click', 'input', 'change']) root.addEventListener(type, () => this.requestRender());
    for (const type of ['pointerdown', 'keydown']) {
      this.pane.element.addEventListener(type, () => this.notices.warn(''), { capture: true });
    }
    // The editor focuses the window, not an element, and the keys should work at once.
    window.addEventListener('focus', () => {
      if (document.activeElement === root) this.play.focus();
    });
    this.restore(this.api.getState());
    this.api.postMessage({ type: 'ready' });
    this.render();
  }

  async receive(message: HostMessage): Promise<void> {
    await this.take(message);
    this.requestRender();
  }

  private async take(message: HostMessage): Promise<void> {
    const { session, controls } = this;
    switch (message.type) {
      case 'snapshot': {
        controls.load(message.snapshot);
        return;
      }
      case 'unavailable': {
        controls.load(message.reason);
        return;
      }
      case 'readOnly':
        session.readOnly = message.readOnly;
        return;
      case 'cursor': {
        session.followCursor(message.version, message.vertices);
        return;
      }
      case 'edited': {
        controls.finishEdit(message.refusal);
        return;
      }
      case 'picture': {
        const picture = await this.open(message.use, message.file, message.name, message.uri);
        if (picture && message.use === 'backdrop') this.placeBackdrop(picture, message.uri);
        return;
      }
      case 'pictureRefused': {
        this.notices.warn(message.reason);
        return;
      }
      case 'drawing':
        return this.showDrawing(message.drawing);
      case 'traceSettings': {
        this.traceControls.show(message.settings);
        return;
      }
    }
  }

  private restore(state: SavedState | undefined): void {
    if (!state) return;
    restore(state, this.session, this.pictures);
    const { puzzlePicture, backdrop } = state;
    if (puzzlePicture) this.api.postMessage({ type: 'reloadPicture', use: 'puzzle', uri: puzzlePicture });
    if (backdrop) this.api.postMessage({ type: 'reloadPicture', use: 'backdrop', uri: backdrop.uri });
    this.restoredBackdrop = backdrop;
  }

  private async open(
    use: PictureUse,
    file: PictureFile,
    name: string,
    uri: string | null,
  ): Promise<Picture | undefined> {
    try {
      const picture = await this.pictures.open(use, file, name, uri);
      this.notices.warn('');
      return picture;
    } catch {
      this.notices.warn(`${name}: The ${file.kind.toUpperCase()} is damaged, and cannot be shown.`);
      return undefined;
    }
  }

  private placeBackdrop(picture: Picture, uri: string): void {
    const { session, restoredBackdrop } = this;
    this.restoredBackdrop = undefined;
    if (restoredBackdrop?.uri === uri) {
      session.setBackdrop(restoredBackdrop.box);
      return;
    }
    session.setBackdrop(session.boxForPicture(picture));
    if (session.pen) return;
    if (session.snapshot?.ids.length === 0) this.takePen();
    else session.show({ view: 'piece' });
  }

  private async showDrawing(drawing: TracedDrawing | null): Promise<void> {
    const { session, pictures } = this;
    if (drawing) {
      if (!(await this.open('backdrop', drawing, 'The drawing', null))) return;
      session.setBackdrop(drawing.box);
      if (session.settings.view !== 'piece') session.show({ view: 'piece' });
    } else if (!pictures.backdrop?.uri) {
      pictures.remove('backdrop');
      session.setBackdrop(undefined);
    }
  }

  private takePen(): void {
    this.session.takePen();
    this.pane.element.focus();
  }

  private goTo({ line, character }: SnapshotProblem): void {
    this.api.postMessage({ type: 'goTo', line, character });
  }

  private requestRender(): void {
    if (this.isRenderDue) return;
    this.isRenderDue = true;
    requestAnimationFrame(() => {
      this.isRenderDue = false;
      this.render();
    });
  }

  private render(): void {
    for (const part of [this.play, this.toolbar, this.notices, this.footer, this.pane]) part.render();
    this.reportView(this.session.settings, this.pictures.puzzle?.uri ?? null);
    if (!this.controls.drag) this.save();
  }

  private save(): void {
    const state = stateOf(this.session, this.pictures);
    const json = JSON.stringify(state);
    if (json !== this.lastSaved) this.api.setState(state);
    this.lastSaved = json;
  }
}
