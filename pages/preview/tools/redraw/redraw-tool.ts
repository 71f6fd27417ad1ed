import { carryCorners } from '../../../../core/edit/carry-corners';
import type { Anchor } from '../../../../core/geometry/curve';
import { distance, vertexAt } from '../../../../core/geometry/polygon';
import type { Point, Points } from '../../../../core/geometry/polygon';
import type { Pointer } from '../../../canvas/input';
import type { Control } from '../../model/control';
import type { KeyBinding } from '../../model/keys';
import { withoutDetours } from '../../model/magnet';
import { withoutNewCrossing } from '../../model/reshaping';
import type { DragHandler, Painter } from '../../model/interaction';
import type { Tool, ToolHost } from '../../model/tool';
import { HANDLE_RADIUS, paintHandles } from '../../paint/handles';
import { paintCrossings } from '../../paint/marks';
import { OutlineTool } from '../outline-tool';
import { paintLine, paintSketch } from '../sketch/paint-sketch';
import { JOIN_REACH, Sketch } from '../sketch/sketch';
import type { SketchOwner } from '../sketch/sketch';
import { fromOutline, lineThrough, ontoOutline, redrawn } from './redraw';

/** In pixels: a click this near the outline is on it. */
const CLICK_REACH = 7;
const START_ON_OUTLINE = 'Start on the outline, and end on it.';

/** A line that starts and ends on the outline takes the place of that stretch. */
export class RedrawTool extends OutlineTool implements Tool, SketchOwner {
  readonly id = 'redraw';
  readonly label = 'Redraw a stretch';
  readonly button = {
    key: 'r',
    icon: 'M1.5 12.5H4C1.5 1 14.5 1 12 12.5h2.5M6.5 12.5h.5M9 12.5h.5',
  };
  readonly keys: readonly KeyBinding[];
  readonly controls: readonly Control[];
  readonly draft: Sketch;
  /** The last line that was refused, and where it would have made the outline cross itself. */
  private refused: { readonly anchors: readonly Anchor[]; readonly crossings: Points } | undefined;

  constructor(host: ToolHost) {
    super(host);
    const draft = (this.draft = new Sketch(host, this, 'freehand'));
    const isStarted = (): boolean => draft.isStarted;
    const clear = (): void => draft.reset();
    this.keys = [
      ...draft.keys,
      {
        does: 'Aim at a vertex',
        how: 'N and P',
        keys: ['n', 'p'],
        run: (key) => {
          this.walk(key);
          draft.tip = { point: vertexAt(this.outline, this.lastSelected), guides: [] };
        },
      },
      {
        does: 'Try a corrected line',
        how: 'Enter',
        keys: ['Enter'],
        when: isStarted,
        run: () => this.finish(),
      },
      { does: 'Start again', how: 'Esc', keys: ['Escape'], when: isStarted, run: clear },
    ];
    this.controls = [draft.modeChoice, { kind: 'button', label: 'Clear', run: clear, isEnabled: isStarted }];
  }

  get hint(): string {
    if (this.draft.isStarted && !this.isRefused) return 'End on the outline.';
    return `${this.draft.mode === 'freehand' ? 'Draw' : 'Click'} from the outline back to it.`;
  }

  hover(pointer: Pointer | undefined): void {
    this.draft.hover(this.isRefused ? undefined : pointer);
  }

  press(pointer: Pointer): DragHandler {
    return this.draft.press(pointer, () => this.draft.click(pointer));
  }

  cursor(): string {
    return 'crosshair';
  }

  attract(point: Point): Point {
    return this.onto(point, CLICK_REACH) ?? point;
  }

  place(point: Point): void {
    if (this.isRefused) this.draft.reset();
    const isFirst = !this.draft.isStarted;
    const onOutline = this.onto(point, isFirst ? JOIN_REACH : CLICK_REACH);
    if (isFirst && !onOutline) this.host.warn(START_ON_OUTLINE);
    else this.draft.add(onOutline ?? point);
    if (!isFirst && onOutline) this.finish();
  }

  draw(stroke: readonly Point[]): void {
    const { draft, host } = this;
    const last = this.isRefused ? undefined : draft.anchors.at(-1);
    const carriesOn = last && distance(host.projection.toScreen(last), stroke[0]) < JOIN_REACH;
    const screen = host.projection.project(this.outline);
    const begun = carriesOn ? stroke : fromOutline(stroke, screen);
    if (!begun) {
      host.warn(last ? 'Carry on from the end of the line, or start anew on the outline.' : START_ON_OUTLINE);
      return;
    }
    if (!carriesOn) draft.reset();
    const ended = fromOutline(begun.toReversed(), screen)?.reverse();
    draft.history.push(draft.continued(draft.fit(ended ?? begun, 'open')));
    if (ended) this.finish();
  }

  paint(painter: Painter): void {
    const { layer, theme, projection, pointer, isDragging } = painter;
    const { draft } = this;
    paintHandles(painter, this.state, false);
    const line = draft.isStarted ? lineThrough(draft.anchorsWithTip, this.outline) : [];
    paintLine(painter, line);
    paintSketch(painter, draft);
    const reach = draft.mode === 'freehand' || line.length === 0 ? JOIN_REACH : CLICK_REACH;
    const end = pointer && !isDragging ? this.onto(projection.toFile(pointer), reach) : undefined;
    if (end) layer.circles([projection.toScreen(end)], HANDLE_RADIUS.selected + 1);
    layer.finish({ stroke: theme.selection, width: 2 });
    if (this.refused && this.isRefused) paintCrossings(painter, this.refused.crossings);
  }

  save(): unknown {
    return this.draft.save();
  }

  restore(saved: unknown): void {
    this.draft.restore(saved);
  }

  private get outline(): Points {
    return this.state.outline.points;
  }

  /** A refused line stays to be corrected, but a new one does not carry on from it. */
  private get isRefused(): boolean {
    return this.refused?.anchors === this.draft.anchors;
  }

  private onto(point: Point, reach: number): Point | undefined {
    return ontoOutline(this.outline, point, this.host.projection, reach);
  }

  private finish(): void {
    const { host, draft, state } = this;
    const { anchors } = draft;
    const refuse = (reason: string, crossings: Points = new Float64Array()): void => {
      this.refused = { anchors, crossings };
      draft.tip = undefined;
      host.warn(reason);
    };
    const line = lineThrough(anchors, this.outline);
    const ring = redrawn(this.outline, line, host.projection);
    if (!ring) {
      refuse('The line must start and end on the outline, in two different places.');
      return;
    }
    const points = anchors.some(({ via }) => via) ? withoutDetours(ring) : ring;
    const { points: before, corners } = state.outline;
    const carried = corners && carryCorners({ points: before, corners }, points);
    const result = withoutNewCrossing(
      state,
      this.begin().edited({ points, corners: carried ?? null }, line[0]),
    );
    if (result.refusal) {
      refuse(result.refusal, result.outline.crossings);
      return;
    }
    host.propose(result);
    host.commit(() => draft.reset());
  }
}
