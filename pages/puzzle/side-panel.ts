/** The settings of the whole puzzle. */
import { gridFor } from '../../core/jigsaw/layout';
import { PUZZLE_LIMITS } from '../../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { withGrid } from '../../core/jigsaw/regrid';
import type { Grid } from '../../core/puzzle/cut';
import { rememberLast } from '../canvas/remember-last';
import type { Size } from '../canvas/viewport';
import { button, element, setText } from '../dom';
import { labelled } from './fields';
import type { Fields } from './fields';
import type { FromPuzzlePage, PuzzleExport } from './messages';
import type { PuzzleState } from './puzzle-state';

const USUAL_COUNTS = [12, 24, 35, 50, 70, 100, 150, 200, 300, 500, 750, 1000, 1500, 2000];
const GREATEST_SEED = 9999;

export function sidePanel(
  state: PuzzleState,
  fields: Fields,
  post: (message: FromPuzzlePage) => void,
  picture: () => Size | undefined,
): HTMLElement {
  const show = (change: Partial<PuzzleFile>): void => state.show({ ...state.puzzle, ...change });
  const side = (label: string, name: keyof Grid): HTMLElement =>
    fields.number(label, {
      ...PUZZLE_LIMITS.side,
      step: 1,
      get: () => state.puzzle.grid[name],
      set: (value) => state.show(withGrid(state.puzzle, { ...state.puzzle.grid, [name]: value })),
    });
  const exportButton = (label: string, command: PuzzleExport): HTMLElement =>
    button(label, () => post({ type: 'export', command }));
  const choosePicture = button('', () => post({ type: 'choosePicture' }));
  choosePicture.title = 'Choose another picture';
  const [count, realSize] = [element('p'), element('p')];
  fields.onRender(() => {
    setText(choosePicture, state.puzzle.picture?.replace(/^.*\//, '') ?? 'Choose…');
    setText(count, `Cut into ${state.jigsaw.pieces.length} pieces`);
    setText(realSize, describeRealSize(state.puzzle));
  });

  return element(
    'div',
    { className: 'settings' },
    section(
      'Board',
      labelled('Picture', choosePicture),
      labelled('Pieces', pieceCountList(state, fields, picture)),
      side('Columns', 'columns'),
      side('Rows', 'rows'),
      fields.slider('Corners', {
        ...PUZZLE_LIMITS.cornerRadius,
        step: 0.05,
        get: () => state.puzzle.cornerRadius,
        set: (cornerRadius) => show({ cornerRadius }),
      }),
      button('Shuffle the Cut', () => {
        const seed =
          (state.puzzle.seed + 1 + Math.floor(Math.random() * (GREATEST_SEED - 1))) % GREATEST_SEED;
        state.commit({ ...state.puzzle, seed });
      }),
      count,
    ),
    section(
      'To give away',
      fields.text('Title', 'title', 'Shown from the start'),
      fields.text('Message', 'message', 'Shown when it is done'),
      exportButton('Export Web Page…', 'exportGame'),
    ),
    section(
      'To cut',
      fields.number('Board width', {
        ...PUZZLE_LIMITS.width,
        step: 'any',
        unit: 'mm',
        placeholder: 'Not set',
        get: () => state.puzzle.cut.width,
        set: (width) => show({ cut: { ...state.puzzle.cut, width } }),
        clear: () => show({ cut: { narrowest: state.puzzle.cut.narrowest } }),
      }),
      fields.number('Thinnest part', {
        ...PUZZLE_LIMITS.narrowest,
        step: 0.5,
        unit: 'mm',
        get: () => state.puzzle.cut.narrowest,
        set: (narrowest) => show({ cut: { ...state.puzzle.cut, narrowest } }),
      }),
      realSize,
      element(
        'div',
        { className: 'pair' },
        exportButton('Cut File…', 'exportCutFile'),
        exportButton('Print…', 'exportPrint'),
      ),
    ),
  );
}

function section(title: string, ...content: HTMLElement[]): HTMLElement {
  return element('section', { ariaLabel: title }, element('h2', {}, title), ...content);
}

/** Grids of the usual sizes that suit the picture, and the present one. */
function pieceCountList(state: PuzzleState, fields: Fields, picture: () => Size | undefined): HTMLElement {
  const list = element('select');
  const keyOf = ({ columns, rows }: Grid): string => `About ${columns * rows}`;
  let grids = new Map<string, Grid>();
  const fill = rememberLast((columns: number, rows: number, proportions: Size | undefined) => {
    const usual = USUAL_COUNTS.map((count) =>
      gridFor(proportions ?? { width: columns, height: rows }, count),
    );
    const all = [...usual, { columns, rows }].sort((a, b) => a.columns * a.rows - b.columns * b.rows);
    grids = new Map(all.map((grid) => [keyOf(grid), grid]));
    list.replaceChildren(...Array.from(grids.keys(), (key) => new Option(key)));
    list.value = keyOf({ columns, rows });
  });
  fields.onRender(() => fill(state.puzzle.grid.columns, state.puzzle.grid.rows, picture()));
  list.addEventListener('change', () =>
    state.commit(withGrid(state.puzzle, grids.get(list.value) ?? state.puzzle.grid)),
  );
  return list;
}

function describeRealSize({ grid, cut: { width } }: PuzzleFile): string {
  if (width === undefined) return 'Set a width to see parts that would break.';
  const cell = width / grid.columns;
  return `${Math.round(width)} × ${Math.round(cell * grid.rows)} mm, ${Math.round(cell)} mm a piece`;
}
