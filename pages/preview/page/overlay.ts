import type { Point } from '../../../core/geometry/polygon';
import { tuckedCorners } from '../../../core/puzzle/tucked';
import { CORNER_NAMES } from '../../../core/template/corners';
import { Layer } from '../../canvas/layer';
import { rememberLast } from '../../canvas/remember-last';
import type { Theme } from '../../canvas/theme';
import { clamp } from '../../canvas/viewport';
import { element, setHidden, setText } from '../../dom';
import type { Handle, Label } from '../model/handles';
import type { InputRouter } from '../model/input-router';
import type { CheckedOutline } from '../model/outline';
import type { Session } from '../model/session';
import type { Painter } from '../model/interaction';
import { vertexReading } from '../model/wording';
import { paintAxis, paintCrossings, paintThinParts, paintTuckedCorners } from '../paint/marks';

/** In pixels. The tooltip's font is monospaced, so its width is known without a layout. */
const TOOLTIP = { letter: 7, padding: 14, height: 22, gap: 12, pointer: 8 };

/** What lies over the pieces: all that the tools paint and show, and the marks of the outline's faults. */
export class Overlay {
  private readonly layer = new Layer('overlay');
  private readonly toolLayers = element('div', { className: 'layers', ariaHidden: 'true' });
  private readonly labels = CORNER_NAMES.map((name) =>
    element('span', { className: 'corner', ariaHidden: 'true' }, name),
  );
  private readonly tooltip = element('span', { className: 'tooltip', role: 'tooltip' });
  readonly elements = [this.toolLayers, this.layer.canvas, ...this.labels, this.tooltip];
  private readonly tuckedPlaces = rememberLast(({ points, corners, crossings }: CheckedOutline) =>
    corners && crossings.length === 0 ? tuckedCorners(points, corners) : [],
  );
  private timer: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly input: InputRouter,
    private readonly requestRender: () => void,
  ) {
    this.layer.canvas.ariaHidden = 'true';
  }

  render(theme: Theme): void {
    const { session, input, layer } = this;
    const shown: { labels?: readonly Label[]; reading?: Handle; layers?: Layer[] } = {};
    const delays: number[] = [];
    const painter: Painter = {
      layer,
      theme,
      projection: session.projection,
      pointer: input.pointer,
      isDragging: input.drag !== undefined,
      showLabels: (labels) => (shown.labels = labels),
      showReading: (handle) => (shown.reading = handle),
      showLayers: (...layers) => (shown.layers = layers),
      requestFrame: (delay = 0) => delays.push(delay),
    };
    layer.begin(session.size, devicePixelRatio);
    if (session.showsSelection && session.mirror) paintAxis(painter, session.mirror.axis);
    if (session.active) for (const interaction of session.interactions) interaction.paint(painter);
    const outline = session.showsSelection ? session.state?.outline : undefined;
    if (outline) {
      if (outline === session.editor.outline)
        paintThinParts(painter, session.editor.snapshot?.thinParts ?? []);
      paintCrossings(painter, outline.crossings);
      paintTuckedCorners(painter, this.tuckedPlaces(outline));
    }
    clearTimeout(this.timer);
    if (delays.length > 0) this.timer = window.setTimeout(this.requestRender, Math.min(...delays));
    this.renderLayers(shown.layers ?? []);
    this.renderLabels(shown.labels ?? []);
    setHidden(this.tooltip, !shown.reading);
    if (shown.reading) this.renderTooltip(shown.reading);
  }

  private renderLayers(layers: readonly Layer[]): void {
    if (this.toolLayers.firstChild === (layers.at(0)?.canvas ?? null)) return;
    this.toolLayers.replaceChildren(...layers.map(({ canvas }) => canvas));
  }

  private renderLabels(shown: readonly Label[]): void {
    this.labels.forEach((label, slot) => {
      const box = shown.find((candidate) => candidate.slot === slot)?.box;
      setHidden(label, !box);
      if (!box) return;
      label.style.width = `${box.right - box.left}px`;
      moveTo(label, { x: box.left, y: box.top });
    });
  }

  private renderTooltip(handle: Handle): void {
    const { editor, state, size, projection, stage } = this.session;
    if (!state || !editor.snapshot) return;
    const text = vertexReading(state.outline, handle.vertex, editor.snapshot.ids);
    const width = text.length * TOOLTIP.letter + TOOLTIP.padding;
    // It keeps off the piece, but at a corner that place is the label's.
    const isInUpperHalf = handle.y < projection.toScreen(stage.transform.from).y;
    const prefersAbove = isInUpperHalf !== (state.outline.corners?.includes(handle.vertex) ?? false);
    const [above, below] = [
      handle.y - TOOLTIP.gap - TOOLTIP.height,
      handle.y + TOOLTIP.gap + TOOLTIP.pointer,
    ];
    const y = (prefersAbove && above > 0) || below + TOOLTIP.height > size.height ? above : below;
    setText(this.tooltip, text);
    moveTo(this.tooltip, { x: clamp(handle.x - width / 2, 0, size.width - width), y });
  }
}

function moveTo({ style }: HTMLElement, { x, y }: Point): void {
  style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}
