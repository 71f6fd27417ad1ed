import { toPoints } from '../../../../core/geometry/polygon';
import type { Point } from '../../../../core/geometry/polygon';
import { closeRing } from '../../../../core/geometry/stroke';
import { arrowSteps, zoomSteps } from '../../../canvas/input';
import type { Pointer } from '../../../canvas/input';
import { centreOf, contains, cornersOf } from '../../../canvas/viewport';
import type { EditorState } from '../../model/editor-state';
import { nearestHandle } from '../../model/handles';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import type { DragHandler, Painter } from '../../model/interaction';
import type { Tool } from '../../model/tool';
import { paintFrame, paintHandles } from '../../paint/handles';
import { OutlineTool } from '../outline-tool';
import { applyChange, COARSE_TURN, TransformBox } from './transform-box';
import type { BoxChange, BoxHandle } from './transform-box';

const SCALE_PER_KEY = 1.02;
/** In pixels. */
const KNOB_RADIUS = 5;

/** Moves, scales and turns the selection, or the whole piece. */
export class TransformTool extends OutlineTool implements Tool {
  readonly id = 'transform';
  readonly label = 'Move, scale and turn';
  readonly button = {
    key: 'x',
    icon: 'M1.5 1.5h3v3h-3zM11.5 1.5h3v3h-3zM11.5 11.5h3v3h-3zM1.5 11.5h3v3h-3zM4.5 3h7M13 4.5v7M4.5 13h7M3 4.5v7',
  };
  /** The gesture under way, and the outline that it has made. */
  private changing: { box: TransformBox; change: BoxChange; outline: EditorState['outline'] } | undefined;

  readonly keys: readonly KeyBinding[] = [
    {
      does: 'Move',
      how: 'Drag in the box, or the arrow keys',
      keys: ARROW_KEYS,
      run: (key) => this.holdChange(arrowSteps(key) ?? { x: 0, y: 0 }, (shift) => ({ shift })),
    },
    {
      does: 'Scale',
      how: 'Drag a corner, or + and −',
      keys: ['+', '=', '-'],
      run: (key) => this.holdScale({ x: zoomSteps(key), y: zoomSteps(key) }),
    },
    {
      does: 'Stretch',
      how: 'Drag a side, or D and H (Shift to shrink)',
      keys: ['d', 'h'],
      run: ({ name, shift }) => this.holdScale({ x: 0, y: 0, [name === 'd' ? 'x' : 'y']: shift ? -1 : 1 }),
    },
    {
      does: 'Turn',
      how: `Drag the knob, or Q and E (Shift for ${COARSE_TURN}°)`,
      keys: ['q', 'e'],
      run: ({ name, shift }) => {
        const step = (name === 'e' ? 1 : -1) * (shift ? COARSE_TURN : 1);
        this.holdChange({ x: step, y: 0 }, ({ x }) => ({ degrees: x }));
      },
    },
    { does: 'Choose a part', how: 'Drag round it, from outside the box' },
    ...this.selectionKeys,
  ];

  get hint(): string | undefined {
    const { degrees, scale } = this.gesture?.change ?? {};
    if (degrees !== undefined) return `${degrees}°`;
    if (scale) return `${Math.round(100 * scale.x)}% × ${Math.round(100 * scale.y)}%`;
    return this.state.selection.size < 2 ? 'Drag a handle, or a box round a part.' : undefined;
  }

  press(press: Pointer): DragHandler {
    const box = new TransformBox(this.begin());
    const handle = this.handleAt(box, press);
    const click = (): void => this.click(press);
    if (!handle && (press.shift || !contains(box.frame, press))) return this.boxSelecting(press, click);
    const changeFor = (pointer: Pointer): BoxChange => {
      if (handle) return handle.side ? box.scaling(handle.side, press, pointer) : box.turning(press, pointer);
      return { pivot: press, shift: { x: pointer.x - press.x, y: pointer.y - press.y } };
    };
    const apply = box.changer(press);
    return this.dragging((pointer) => this.show(box, changeFor(pointer), apply), handle ? undefined : click);
  }

  cursor(pointer: Pointer): string {
    const box = new TransformBox(this.begin());
    const handle = this.handleAt(box, pointer);
    if (!handle) return contains(box.frame, pointer) && !pointer.shift ? 'move' : 'crosshair';
    if (!handle.side) return 'grab';
    const { x, y } = handle.side;
    return `${x === 0 ? 'ns' : y === 0 ? 'ew' : x === y ? 'nwse' : 'nesw'}-resize`;
  }

  paint(painter: Painter): void {
    const { layer, theme, isDragging } = painter;
    const { gesture } = this;
    paintHandles(painter, this.state, false);
    this.paintMarquee(painter);
    if (gesture) {
      const corners = cornersOf(gesture.box.frame).map((corner) => applyChange(gesture.change, corner));
      layer.strokeEach([closeRing(toPoints(corners))], { stroke: theme.selection, width: 1.5 });
    } else if (!isDragging) {
      const { frame, knob, scaleHandles } = new TransformBox(this.begin());
      layer.strokeEach([toPoints([knob, { x: knob.x, y: frame.top }])], {
        stroke: theme.selection,
        width: 1.5,
      });
      paintFrame(painter, frame, scaleHandles);
      layer.circles([knob], KNOB_RADIUS);
      layer.finish({ fill: theme.handle, stroke: theme.selection, width: 1.5 });
    }
  }

  private get gesture(): typeof this.changing {
    return this.changing?.outline === this.state.outline ? this.changing : undefined;
  }

  private handleAt({ knob, scaleHandles }: TransformBox, pointer: Point): BoxHandle | undefined {
    return nearestHandle([knob, ...scaleHandles], pointer);
  }

  private show(box: TransformBox, change: BoxChange, apply: (change: BoxChange) => EditorState): EditorState {
    const state = apply(change);
    this.changing = { box, change, outline: state.outline };
    return state;
  }

  private holdScale(more: Point): void {
    this.holdChange(more, ({ x, y }) => ({ scale: { x: SCALE_PER_KEY ** x, y: SCALE_PER_KEY ** y } }));
  }

  private holdChange(more: Point, changeAfter: (steps: Point) => Omit<BoxChange, 'pivot'>): void {
    this.hold(more, (start, steps) => {
      const box = new TransformBox(start);
      const { right, bottom } = box.box;
      return this.show(
        box,
        { pivot: centreOf(box.box), ...changeAfter(steps) },
        box.changer({ x: right, y: bottom }),
      );
    });
  }
}
