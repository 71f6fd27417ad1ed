import { defaultPicture } from '../../../core/puzzle/default-picture';
import { GRID_LIMITS } from '../../../core/puzzle/scene';
import type { Grid } from '../../../core/puzzle/cut';
import type { Picture } from '../../canvas/layer';
import { rememberLast } from '../../canvas/remember-last';
import type { Size } from '../../canvas/viewport';
import { contextOf, element } from '../../dom';
import type { HostMessage } from '../messages';
import type { ModeHost } from '../model/mode';
import { ChosenPicture } from './chosen-picture';

/** In pixels. The default picture is drawn in few sizes, so that resizing the pane stays smooth. */
const DEFAULT_SIDE = { step: 512, most: 1536 };

/** The picture that the Puzzle view cuts. */
export class PuzzlePicture {
  readonly chosen: ChosenPicture;
  private readonly drawnDefault = rememberLast((side: number) => {
    const canvas = element('canvas', { width: side, height: side });
    contextOf(canvas).putImageData(new ImageData(defaultPicture(side, side).data, side, side), 0, 0);
    return canvas;
  });

  constructor(private readonly host: ModeHost) {
    this.chosen = new ChosenPicture('puzzle', host);
  }

  /** The user's, or else the default, fine enough for the pane. */
  get picture(): Picture {
    const { width, height } = this.host.size;
    const steps = Math.ceil((Math.min(width, height) * devicePixelRatio) / DEFAULT_SIDE.step);
    return this.chosen.picture ?? this.drawnDefault(Math.min(steps * DEFAULT_SIDE.step, DEFAULT_SIDE.most));
  }

  async receive(message: HostMessage): Promise<void> {
    const picture = await this.chosen.receive(message);
    if (picture) this.host.show({ grid: gridForPicture(this.host.settings.grid, picture) });
  }
}

/** About as many cells as before, in the picture's proportions, so that little of it is cropped. */
export function gridForPicture(before: Grid, { width, height }: Size): Grid {
  const { least, most } = GRID_LIMITS;
  const sides = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const misfit = ({ columns, rows }: Grid): number =>
    4 * Math.abs(Math.log((columns * height) / (rows * width))) +
    Math.abs(Math.log((columns * rows) / (before.columns * before.rows)));
  return sides
    .flatMap((columns) => sides.map((rows) => ({ columns, rows })))
    .reduce((best, grid) => (misfit(grid) < misfit(best) ? grid : best), before);
}
