import * as v from 'valibot';
import { vertexAt } from '../../../../core/geometry/polygon';
import type { Point, Points } from '../../../../core/geometry/polygon';
import type { Pointer } from '../../../canvas/input';
import { clamp } from '../../../canvas/viewport';
import type { Control } from '../../model/control';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import type { DragHandler, Painter } from '../../model/interaction';
import { STORED_NUMBER } from '../../model/stored';
import type { Tool } from '../../model/tool';
import { HANDLE_RADIUS, paintHandles } from '../../paint/handles';
import { OutlineTool } from '../outline-tool';
import { followersOf, holdAt, placeAt, softDrag } from './soft-drag';

/** In pixels. */
const RADIUS = { least: 10, usual: 50, most: 300 };
const RADIUS_PER_KEY = 1.2;

/** Pulls the outline like a rubber band. */
export class SoftDragTool extends OutlineTool implements Tool {
  readonly id = 'soft-drag';
  readonly label = 'Soft drag';
  readonly button = {
    key: 'w',
    icon: 'M1.5 13.5C5.5 13.5 5 7 8 7s2.5 6.5 6.5 6.5M8 5V1.5M6.5 3L8 1.5 9.5 3',
  };
  readonly hint = 'Drag: what is in the circle follows.';
  private radius = RADIUS.usual;

  readonly keys: readonly KeyBinding[] = [
    {
      does: 'Pull the outline',
      how: 'Drag it, or select a vertex and use the arrow keys',
      keys: ARROW_KEYS,
      when: this.hasSelection,
      run: (key) =>
        this.holdArrow(key, (start, steps) => softDrag(start, this.lastSelected, this.radius)(steps)),
    },
    {
      does: 'Change the radius',
      how: '[ and ]',
      keys: ['[', ']'],
      run: ({ name }) => this.setRadius(this.radius * RADIUS_PER_KEY ** (name === ']' ? 1 : -1)),
    },
    ...this.selectionKeys,
  ];

  readonly controls: readonly Control[] = [
    {
      kind: 'slider',
      label: 'Radius',
      title: 'How far the pull reaches ([ and ])',
      min: RADIUS.least,
      max: RADIUS.most,
      get: () => this.radius,
      set: (radius) => this.setRadius(radius),
    },
  ];

  press(press: Pointer): DragHandler {
    if (press.shift) return this.boxSelecting(press);
    const held = holdAt(this.screen, press, this.radius);
    if (held === undefined) return { click: () => this.click(press) };
    const pull = softDrag(this.begin(), held, this.radius);
    return this.dragging(
      ({ x, y }) => pull({ x: x - press.x, y: y - press.y }),
      () => this.click(press),
    );
  }

  cursor(pointer: Pointer): string {
    return holdAt(this.screen, pointer, this.radius) === undefined ? 'default' : 'grab';
  }

  paint(painter: Painter): void {
    const { layer, theme, pointer, isDragging } = painter;
    const { state, screen, radius } = this;
    paintHandles(painter, state, false);
    this.paintMarquee(painter);
    const hovered = pointer && !isDragging ? holdAt(screen, pointer, radius) : undefined;
    const held = state.active ?? hovered ?? (this.hasSelection() ? this.lastSelected : undefined);
    if (held === undefined) {
      // While the slider is moved, the pointer is not in the picture.
      if (!isDragging) this.paintCircle(painter, pointer ?? this.middle, 0.35);
      return;
    }
    this.paintCircle(painter, placeAt(screen, held), 1);
    if (state.active !== undefined) return;
    const weights = followersOf(screen, held, radius);
    for (const { vertex } of state.handles.vertices) {
      const weight = weights.get(vertex);
      if (weight === undefined) continue;
      layer.circles([vertexAt(screen, vertex)], HANDLE_RADIUS.midpoint + 1.5 * weight);
      layer.finish({ fill: theme.selection, stroke: theme.handle });
    }
  }

  save(): number {
    return this.radius;
  }

  restore(saved: unknown): void {
    if (v.is(STORED_NUMBER, saved)) this.setRadius(saved);
  }

  private setRadius(radius: number): void {
    this.radius = clamp(Math.round(radius), RADIUS.least, RADIUS.most);
  }

  private get screen(): Points {
    return this.host.projection.project(this.state.outline.points);
  }

  private get middle(): Point {
    return this.host.projection.toScreen(this.host.viewStage.transform.from);
  }

  private paintCircle({ layer, theme }: Painter, centre: Point, alpha: number): void {
    layer.circles([centre], this.radius);
    layer.finish({ fill: theme.selection, alpha: 0.12 * alpha });
    layer.circles([centre], this.radius);
    layer.finish({ stroke: theme.selection, width: 1.5, alpha });
  }
}
