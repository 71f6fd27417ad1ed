import type { Point } from '../../../core/geometry/polygon';
import type { KeyPress } from '../../../pages/canvas/input';
import { centreOf } from '../../../pages/canvas/viewport';
import type { Game } from '../../../pages/game/game';
import { boxOnTable } from '../../../pages/game/group';
import type { Group } from '../../../pages/game/group';
import type { Player } from '../../../pages/game/player';

export function groupOf(game: Game, index: number): Group {
  return game.groups.find(({ pieces }) => pieces.includes(game.board.pieces[index]))!;
}

/** A point of the table where the group shows, as near its middle as can be. */
function grabPoint(game: Game, group: Group): Point {
  const middle = centreOf(boxOnTable(group.box, group));
  for (let step = 0; ; step++) {
    const x = middle.x + 0.005 * step * Math.cos(step);
    const y = middle.y + 0.005 * step * Math.sin(step);
    const around = [-0.03, 0.03].flatMap((dx) => [-0.03, 0.03].map((dy) => ({ x: x + dx, y: y + dy })));
    if (around.every((point) => game.groupAt(point) === group)) return { x, y };
    if (step > 1000) throw new Error('The piece is buried.');
  }
}

/**
 * For each piece in turn, taps until it is upright and a drag to a little beside its place, in the
 * pane's pixels. The caller makes each before asking for the next.
 */
export function* dragsHome({ game, viewport }: Player): Generator<{ from: Point; to: Point }> {
  const inPane = (x: number, y: number) => ({
    x: x * viewport.scale + viewport.x,
    y: y * viewport.scale + viewport.y,
  });
  for (let index = 0; index < game.board.pieces.length; index++) {
    while (groupOf(game, index).turns !== 0) {
      const { x, y } = grabPoint(game, groupOf(game, index));
      yield { from: inPane(x, y), to: inPane(x, y) };
    }
    const group = groupOf(game, index);
    const { x, y } = grabPoint(game, group);
    yield { from: inPane(x, y), to: inPane(x - group.offset.x + 0.08, y - group.offset.y - 0.06) };
  }
}

/** Keys that bring each piece to its place. The caller presses each before asking for the next. */
export function* keysToSolve(player: Player): Generator<KeyPress> {
  const offset = () => player.selected?.offset ?? { x: 0, y: 0 };
  while (!player.game.isSolved) {
    while (offset().x === 0 && offset().y === 0) yield { name: 'n' };
    while (player.selected!.turns !== 0) yield { name: 'r', shift: player.selected!.turns === 1 };
    for (const [axis, less, more] of [
      ['x', 'ArrowLeft', 'ArrowRight'],
      ['y', 'ArrowUp', 'ArrowDown'],
    ] as const) {
      for (let left = offset()[axis]; Math.abs(left) > 0.1; left = offset()[axis]) {
        yield { name: left > 0 ? less : more, shift: Math.abs(left) > 1 };
      }
    }
    yield { name: 'Enter' };
  }
}
