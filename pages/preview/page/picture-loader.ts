import type { Box } from '../../../core/geometry/polygon';
import type { Picture } from '../../canvas/layer';
import { fitInside } from '../../canvas/viewport';
import type { HostMessage, PictureFile, PictureUse, TracedDrawing } from '../messages';
import type { Session } from '../model/session';
import { withGridForPicture } from '../tools/arrange/arrangement';
import type { Pictures } from './pictures';

/** Pictures are kept by their URIs, and read again after a reload. */
export interface SavedPictures {
  readonly puzzlePicture?: string;
  readonly backdrop?: { readonly uri: string; readonly box: Box };
  readonly backdropOpacity: number;
}

/** Opens the pictures that the host sends, and puts each in its place. */
export class PictureLoader {
  private restoredPuzzlePicture: SavedPictures['puzzlePicture'];
  private restoredBackdrop: SavedPictures['backdrop'];

  /** `startTracing` is called when a picture is put behind a file that has no outline. */
  constructor(
    private readonly session: Session,
    private readonly pictures: Pictures,
    private readonly startTracing: () => void,
  ) {}

  async receive(message: HostMessage): Promise<void> {
    if (message.type === 'pictureRefused') this.session.warn(message.reason);
    if (message.type === 'drawing') await this.showDrawing(message.drawing);
    if (message.type !== 'picture') return;
    const picture = await this.open(message.use, message.file, message.name, message.uri);
    if (!picture) return;
    if (message.use === 'backdrop') this.placeBackdrop(picture, message.uri);
    else if (message.uri === this.restoredPuzzlePicture) this.restoredPuzzlePicture = undefined;
    else this.session.show(withGridForPicture(this.session.settings, picture));
  }

  save(): SavedPictures {
    const { puzzle, backdrop, backdropOpacity } = this.pictures;
    const box = this.session.backdrop;
    return {
      puzzlePicture: puzzle?.uri ?? undefined,
      backdrop: box && backdrop?.uri ? { uri: backdrop.uri, box } : this.restoredBackdrop,
      backdropOpacity,
    };
  }

  restore({ puzzlePicture, backdrop, backdropOpacity }: SavedPictures): void {
    if (puzzlePicture) this.session.post({ type: 'reloadPicture', use: 'puzzle', uri: puzzlePicture });
    if (backdrop) this.session.post({ type: 'reloadPicture', use: 'backdrop', uri: backdrop.uri });
    this.restoredPuzzlePicture = puzzlePicture;
    this.restoredBackdrop = backdrop;
    this.pictures.backdropOpacity = backdropOpacity;
  }

  private async open(
    use: PictureUse,
    file: PictureFile,
    name: string,
    uri: string | null,
  ): Promise<Picture | undefined> {
    try {
      const picture = await this.pictures.open(use, file, name, uri);
      this.session.warn('');
      return picture;
    } catch {
      this.session.warn(`${name}: The ${file.kind.toUpperCase()} is damaged, and cannot be shown.`);
      return undefined;
    }
  }

  private placeBackdrop(picture: Picture, uri: string): void {
    const { session, restoredBackdrop } = this;
    this.restoredBackdrop = undefined;
    if (restoredBackdrop?.uri === uri) {
      session.backdrop = restoredBackdrop.box;
      return;
    }
    session.backdrop = fitInside(picture, session.stage.extent);
    if (!session.stage.view) return;
    if (session.editor.snapshot?.ids.length === 0) this.startTracing();
    else session.show({ view: 'piece' });
  }

  private async showDrawing(drawing: TracedDrawing | null): Promise<void> {
    const { session, pictures } = this;
    // A picture that the user has chosen stays in front of it.
    if (this.restoredBackdrop ?? pictures.backdrop?.uri) return;
    if (drawing) {
      if (!(await this.open('backdrop', drawing, 'The drawing', null))) return;
      session.backdrop = drawing.box;
      if (drawing.isNew && session.settings.view !== 'piece') session.show({ view: 'piece' });
    } else {
      pictures.remove('backdrop');
      session.backdrop = undefined;
    }
  }
}
