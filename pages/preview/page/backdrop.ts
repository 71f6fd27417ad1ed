import type { Pixels } from '../../../core/geometry/pixels';
import { longerSide } from '../../../core/geometry/polygon';
import type { Box } from '../../../core/geometry/polygon';
import type { PictureFile } from '../../canvas/picture-file';
import type { Picture } from '../../canvas/layer';
import { rememberLast } from '../../canvas/remember-last';
import { fitInside } from '../../canvas/viewport';
import { contextOf, element } from '../../dom';
import type { HostMessage } from '../messages';
import type { Session } from '../model/session';
import { ChosenPicture, decodeOrWarn } from './chosen-picture';

/** In pixels. A search along edges takes time in proportion to the picture's area. */
const MAGNET_SIDE = 720;

/** The picture behind the piece: one that the user has chosen, or else the drawing that it was imported from. */
export class Backdrop {
  opacity = 0.6;
  readonly chosen: ChosenPicture;
  private drawing: { readonly picture: Picture; readonly box: Box } | undefined;
  private drawingRequests = 0;

  /** `startDrawing` is called when a picture is put behind a file that has no outline. */
  constructor(
    private readonly session: Session,
    private readonly startDrawing: () => void,
  ) {
    this.chosen = new ChosenPicture('backdrop', session);
    const pixelsOf = rememberLast(readPixels);
    session.backdropPixels = () =>
      this.picture && session.backdrop && pixelsOf(this.picture, session.backdrop);
  }

  get picture(): Picture | undefined {
    return this.chosen.uri ? this.chosen.picture : this.drawing?.picture;
  }

  /** `box` is where it lies, in the file's units. */
  async showDrawing(drawing: { readonly file: PictureFile; readonly box: Box } | undefined): Promise<void> {
    const request = ++this.drawingRequests;
    const picture = drawing && (await decodeOrWarn(drawing.file, 'The drawing', this.session));
    if (request !== this.drawingRequests) return;
    this.drawing = picture && { picture, box: drawing.box };
    if (!this.chosen.uri) this.session.backdrop = this.drawing?.box;
  }

  removeChosen(): void {
    this.chosen.remove();
    this.session.backdrop = this.drawing?.box;
  }

  async receive(message: HostMessage): Promise<void> {
    const { session } = this;
    const picture = await this.chosen.receive(message);
    if (!picture) return;
    session.backdrop = fitInside(picture, session.stage.extent);
    if (!session.stage.view) return;
    if (session.snapshot?.ids.length === 0) this.startDrawing();
    else session.show({ view: 'piece' });
  }
}

/** On white, as it is shown, and in the proportions of its box. */
function readPixels(picture: Picture, box: Box): Pixels {
  const sides = [box.right - box.left, box.bottom - box.top];
  const [width, height] = sides.map((side) =>
    Math.max(1, Math.round((MAGNET_SIDE * side) / longerSide(box))),
  );
  const context = contextOf(element('canvas', { width, height }));
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
