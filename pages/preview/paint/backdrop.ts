import type { Box } from '../../../core/geometry/polygon';
import { rememberLast } from '../../canvas/remember-last';
import type { Projection } from '../model/projection';
import type { Picture } from '../../canvas/layer';
import { Layer } from '../../canvas/layer';

/** The picture behind the piece. It turns and mirrors with the piece. */
export class BackdropLayer {
  readonly layer = new Layer('backdrop');

  /** Does nothing if all is as last painted. */
  readonly paint = rememberLast((picture: Picture, box: Box, projection: Projection, ratio: number) => {
    const context = this.layer.begin(projection.size, ratio);
    const { left, top, right, bottom } = box;
    const [x, y, acrossX, acrossY, downX, downY] = projection.project(
      Float64Array.of(left, top, right, top, left, bottom),
    );
    context.transform(acrossX - x, acrossY - y, downX - x, downY - y, x, y);
    // Drawings are made for white paper; black ink on nothing would be lost in a dark theme.
    context.fillStyle = 'white';
    context.fillRect(0, 0, 1, 1);
    context.imageSmoothingQuality = 'medium';
    context.drawImage(picture, 0, 0, 1, 1);
  });
}
