import { defaultPicture } from '../../../core/puzzle/default-picture';
import type { PictureFile, PictureUse } from '../messages';
import { rememberLast } from '../../canvas/remember-last';
import type { Size } from '../../canvas/viewport';
import { decodePicture } from './decode-picture';
import type { Picture } from '../../canvas/layer';
import { contextOf, element } from '../../dom';

/** In pixels. The default picture is drawn in few sizes, so that resizing the pane stays smooth. */
const DEFAULT_SIDE = { step: 512, most: 1536 };

export interface ChosenPicture {
  readonly picture: Picture;
  readonly name: string;
  /** Null for an imported drawing, which the host sends again by itself. */
  readonly uri: string | null;
}

/** The decoded pictures: the one that the puzzle is cut from, and the one behind the piece. */
export class Pictures {
  puzzle: ChosenPicture | undefined;
  backdrop: ChosenPicture | undefined;
  backdropOpacity = 0.6;
  private readonly turns = { puzzle: 0, backdrop: 0 };
  private readonly drawnDefault = rememberLast((side: number) => {
    const canvas = element('canvas', { width: side, height: side });
    contextOf(canvas).putImageData(new ImageData(defaultPicture(side, side).data, side, side), 0, 0);
    return canvas;
  });

  /** The user's picture, or else the default, fine enough for a pane of this size. */
  forPuzzle({ width, height }: Size): Picture {
    const steps = Math.ceil((Math.min(width, height) * devicePixelRatio) / DEFAULT_SIDE.step);
    return this.puzzle?.picture ?? this.drawnDefault(Math.min(steps * DEFAULT_SIDE.step, DEFAULT_SIDE.most));
  }

  /** Undefined if a later choice overtook it. Rejects if it is damaged, and keeps the picture there was. */
  async open(
    use: PictureUse,
    file: PictureFile,
    name: string,
    uri: string | null,
  ): Promise<Picture | undefined> {
    const turn = ++this.turns[use];
    const picture = await decodePicture(file);
    if (turn !== this.turns[use]) return undefined;
    this[use] = { picture, name, uri };
    return picture;
  }

  remove(use: PictureUse): void {
    this.turns[use]++;
    this[use] = undefined;
  }
}
