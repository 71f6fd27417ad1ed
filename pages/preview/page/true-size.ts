import { closeRing } from '../../../core/geometry/stroke';
import { MAX_REACH } from '../../../core/puzzle/normalize';
import { DEFAULT_WIDTH } from '../../../core/puzzle/paint';
import { buildScene, DEFAULT_GRID, place } from '../../../core/puzzle/scene';
import type { Outline } from '../../../core/puzzle/scene';
import { Layer } from '../../canvas/layer';
import { rememberLast } from '../../canvas/remember-last';
import type { Theme } from '../../canvas/theme';
import { setHidden } from '../../dom';
import type { Session } from '../model/session';

/** In pixels: a cell of the standard board. */
export const STANDARD_CELL = DEFAULT_WIDTH / DEFAULT_GRID.columns;
const SIDE = Math.ceil(2 * MAX_REACH * STANDARD_CELL) + 4;
const SIZE = { width: SIDE, height: SIDE };

/** The piece among its neighbours' cuts, as large as it is on the standard board. It follows a gesture. */
export class TrueSize {
  private readonly layer = new Layer('true-size');
  readonly element = Object.assign(this.layer.canvas, {
    role: 'figure',
    ariaLabel: 'The piece at its true size',
  });

  private readonly paint = rememberLast((outline: Outline, theme: Theme, ratio: number) => {
    const { layer } = this;
    const scene = buildScene(outline, { view: 'neighbours' });
    const { x, y } = scene.transform.to;
    const placement = {
      scale: STANDARD_CELL,
      x: SIDE / 2 - x * STANDARD_CELL,
      y: SIDE / 2 - y * STANDARD_CELL,
    };
    layer.begin(SIZE, ratio);
    layer.strokeEach(
      scene.cuts.map((cut) => place(cut, placement)),
      { stroke: theme.cut },
    );
    layer.trace(closeRing(place(scene.outline, placement)));
    layer.finish({ fill: theme.piece, stroke: theme.edge, width: 0.75 });
  });

  constructor(private readonly session: Session) {}

  render(theme: Theme): void {
    const { showsTrueSize, showsSelection, state } = this.session;
    const outline = showsTrueSize && showsSelection ? state?.outline : undefined;
    setHidden(this.element, !outline);
    if (outline) this.paint(outline, theme, devicePixelRatio);
  }
}
