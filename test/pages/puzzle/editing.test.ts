import assert from 'node:assert/strict';
import { textOfChanged } from '../../../client/puzzle/puzzle-text';
import { readPuzzleFile, writePuzzleFile } from '../../../core/jigsaw/puzzle-file';
import { Arranger } from '../../../pages/puzzle/arranger';
import { BoardView } from '../../../pages/puzzle/board-view';
import { Cropper } from '../../../pages/puzzle/cropper';
import { PuzzleState } from '../../../pages/puzzle/puzzle-state';

const BAR = { points: Float64Array.of(0, 0, 2, 0, 2, 1, 0, 1), corners: null };
const TEXT = writePuzzleFile({
  version: 1,
  picture: 'photo.jpg',
  grid: { columns: 8, rows: 6 },
  pieces: [
    { template: 'bar.asc', x: 2, y: 2, size: 2 },
    { template: 'gone.asc', x: 6, y: 4 },
  ],
});

/** The page's model, with a host that answers edits only when it is told to. */
function editing() {
  const edits = [];
  const state = new PuzzleState(
    (edit) => edits.push(edit),
    () => arranger.interrupt(),
  );
  const view = Object.assign(new BoardView(state), { size: { width: 800, height: 600 } });
  const arranger = new Arranger(state, view);
  const cropper = new Cropper(state, view, () => ({ width: 1600, height: 600 }));
  state.takeText(TEXT, [
    ['bar.asc', BAR],
    ['gone.asc', 'is missing'],
  ]);
  const answer = () => {
    const { before, after } = edits.shift();
    assert.deepEqual(readPuzzleFile(state.text), before);
    state.takeText(textOfChanged(state.text, after), []);
    state.takeAnswer();
  };
  const at = (x, y) => view.toPane({ x, y });
  const drag = (from, to, input = arranger) => {
    input.press(from, false);
    input.move(to);
    input.release();
  };
  const tap = (name, shift = false) => {
    arranger.keyDown({ name, shift });
    arranger.keyUp();
  };
  return { state, arranger, cropper, edits, answer, at, drag, tap, bar: () => state.puzzle.pieces[0] };
}

describe('arranging fun pieces', () => {
  it('selects by a click, which edits nothing, and a missing piece too', () => {
    const { arranger, edits, at, drag } = editing();
    for (const [x, y, selected] of [
      [2, 2, 0],
      [6, 4, 1],
      [4, 5, undefined],
    ]) {
      drag(at(x, y), at(x + 0.01, y));
      assert.deepEqual([arranger.selected, edits], [selected, []]);
    }
  });

  it('moves, resizes and turns by the pointer, each as one edit', () => {
    const { arranger, edits, at, drag, bar } = editing();
    drag(at(2.5, 2), at(3.5, 3));
    const [corner, centre] = [arranger.handles.corners[2], at(3, 3)];
    drag(corner, { x: (corner.x + centre.x) / 2, y: (corner.y + centre.y) / 2 });
    drag(arranger.handles.turn, at(5, 3.05));
    assert.deepEqual(bar(), { template: 'bar.asc', x: 3, y: 3, size: 1, angle: 90, mirror: false });
    drag(arranger.handles.turn, { ...at(1, 1.1), shift: true });
    assert.deepEqual([bar().angle, edits.length], [-45, 4]);
  });

  it('keeps a piece where it can be taken again', () => {
    const { at, drag, bar } = editing();
    drag(at(2, 2), at(-500, 500));
    assert.deepEqual([bar().x, bar().y], [0, 6]);
  });

  it('does all that by keys, and makes one edit of a key that is held', () => {
    const { state, arranger, edits, tap, bar } = editing();
    tap('n');
    for (let repeat = 0; repeat < 4; repeat++) arranger.keyDown({ name: 'ArrowRight' });
    arranger.keyUp();
    assert.deepEqual([bar().x, edits.length], [2.2, 1]);
    for (const name of ['+', 'r', 'r', 'm']) tap(name);
    assert.deepEqual([bar().size, bar().angle, bar().mirror], [2.1, -10, true]);
    tap('Delete');
    assert.deepEqual(
      [state.puzzle.pieces.length, bar().template, arranger.selected],
      [1, 'gone.asc', undefined],
    );
  });

  it('drops a drag on Escape, on undo, and when the text changes under it', () => {
    const endings = [
      ({ arranger }) => assert.ok(arranger.keyDown({ name: 'Escape' })),
      ({ arranger }) => assert.ok(arranger.keyDown({ name: 'z', command: true })),
      ({ state }) => state.takeText(TEXT.replace('"x": 6', '"x": 5'), []),
      ({ state }) => state.takeText('{', []),
    ];
    for (const end of endings) {
      const page = editing();
      const { arranger, at } = page;
      arranger.press(at(2, 2), false);
      arranger.move(at(3, 3));
      end(page);
      arranger.move(at(4, 4));
      arranger.release();
      assert.deepEqual([page.bar().x, page.edits], [2, []]);
    }
  });

  it('does not jump back while a slow host catches up, but does if it refuses', () => {
    const { state, edits, answer, tap, bar } = editing();
    for (const name of ['n', 'r', 'r', 'r']) tap(name);
    answer();
    answer();
    assert.equal(bar().angle, 15);
    edits.shift();
    state.takeAnswer();
    assert.equal(bar().angle, 10);
  });
});

describe('cropping the picture', () => {
  it('moves it with the pointer, as far as it goes', () => {
    const { state, cropper, at, drag } = editing();
    drag(at(4, 3), at(5, 5), cropper);
    assert.deepEqual(state.puzzle.crop, { x: 0.438, y: 0.5, zoom: 1 });
    drag(at(0, 3), at(80, 3), cropper);
    assert.equal(state.puzzle.crop.x, 0.25);
  });
});
