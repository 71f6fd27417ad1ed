import type { Pointer } from '../../../canvas/input';
import { handleAt } from '../../model/handles';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import type { DragHandler, Painter } from '../../model/interaction';
import { roundToPixel } from '../../model/precision';
import type { Tool } from '../../model/tool';
import { paintHandles, paintMidpoints } from '../../paint/handles';
import { paintGrid } from '../../paint/marks';
import { OutlineTool } from '../outline-tool';
import { cornerGesture, moveGesture, nudged } from './gestures';

const CURSORS = { vertex: 'move', midpoint: 'copy', label: 'grab' };

/** Selects vertices, and moves and inserts them. */
export class SelectTool extends OutlineTool implements Tool {
  readonly id = 'select';
  readonly label = 'Select and move vertices';
  readonly button = { key: 'v', icon: 'M3.5 2v10.5l3-2.5 2 4.5 2-1-2-4.5h4z' };

  readonly keys: readonly KeyBinding[] = [
    ...this.selectionKeys,
    {
      does: 'Move',
      how: 'Drag, or the arrow keys',
      keys: ARROW_KEYS,
      when: this.hasSelection,
      run: (key) => this.holdArrow(key, (start, steps) => nudged(start, this.lastSelected, steps)),
    },
    { does: 'Suspend snapping', how: 'Hold Ctrl' },
    { does: 'Add a vertex', how: 'Drag a midpoint' },
    { does: 'Move a corner', how: 'Drag its label' },
  ];

  press(pointer: Pointer): DragHandler {
    const { state, host } = this;
    const hit = handleAt(state.handles, pointer);
    if (hit?.kind === 'vertex') {
      const { vertex } = hit.handle;
      const isHeld = state.selection.has(vertex);
      const selection = isHeld
        ? state.selection
        : new Set([...(pointer.shift ? state.selection : []), vertex]);
      return this.dragging(moveGesture(this.begin().withSelection(selection), hit.handle, pointer), () => {
        if (!pointer.shift) host.select([vertex]);
        else host.select([...selection].filter((other) => !isHeld || other !== vertex));
      });
    }
    if (pointer.shift) return this.boxSelecting(pointer);
    if (hit?.kind === 'label') {
      return this.dragging(cornerGesture(this.begin(), hit.label, pointer), () =>
        host.select([hit.label.vertex]),
      );
    }
    if (!hit) return { click: () => host.select([]) };
    const middle = roundToPixel(host.projection.toFile(hit.handle), host.projection);
    const longer = this.begin().withInserted(hit.handle.vertex, [middle], middle);
    const [vertex] = longer.state.selection;
    return this.dragging(moveGesture(longer, { ...hit.handle, vertex }, pointer), () => {
      host.propose(longer.state);
      host.commit();
    });
  }

  cursor(pointer: Pointer): string {
    const hit = handleAt(this.state.handles, pointer);
    return hit ? CURSORS[hit.kind] : pointer.shift ? 'crosshair' : 'default';
  }

  paint(painter: Painter): void {
    const { state } = this;
    const view = this.host.viewStage.scene?.view;
    if (view === 'piece' || state.guides) paintGrid(painter);
    paintMidpoints(painter, state);
    // Until the pointer comes, the finished puzzle is not strewn with handles and labels.
    paintHandles(painter, state, view !== 'puzzle' || painter.pointer !== undefined);
    this.paintMarquee(painter);
  }
}
