import { GRID_LIMITS } from '../../../core/puzzle/scene';
import { clamp } from '../../canvas/viewport';
import { button, CLOSE_ICON, element, group, iconButton, setHidden, setText } from '../../dom';
import type { Session } from '../model/session';
import { placementsOf, templateCount, withGrid, withTemplates } from '../tools/arrange/arrangement';
import { controlGroup } from './controls';
import type { Part } from './controls';
import type { Pictures } from './pictures';
import type { Toolbar } from './toolbar';

const SHUFFLE_ICON = 'M2 4.5h2.5l6 7H14M2 11.5h2.5l6-7H14M12 2.5l2 2-2 2M12 9.5l2 2-2 2';

/** The Puzzle view's controls. */
export function puzzleRow(session: Session, pictures: Pictures, toolbar: Toolbar): Part {
  const grid = controlGroup('Grid', 'field', [
    gridInput(session, 'columns', 'Columns'),
    gridInput(session, 'rows', 'Rows'),
  ]);
  grid.element.lastChild?.before('×');
  grid.element.prepend('Grid');
  const parts = [
    grid,
    pictureChooser(session, pictures),
    templateChooser(session),
    ...toolbar.toolButtons('puzzle'),
  ];
  return controlGroup('Puzzle', 'options', parts, () => session.stage.view === 'puzzle');
}

function pictureChooser(session: Session, pictures: Pictures): Part {
  const choose = button('', () => session.post({ type: 'choosePicture', use: 'puzzle' }), 'picture-name');
  choose.title = 'Cut your own picture';
  const reset = iconButton(CLOSE_ICON, 'Use the default picture', () => pictures.remove('puzzle'));
  return {
    element: group('Picture', 'field', choose, reset),
    render() {
      setText(choose, pictures.puzzle?.name ?? 'Picture…');
      setHidden(reset, !pictures.puzzle);
    },
  };
}

function templateChooser(session: Session): Part {
  const choose = button('', () => session.post({ type: 'chooseTemplates' }));
  choose.title = 'Add other templates of this folder';
  let seed = 1;
  const spread = iconButton(SHUFFLE_ICON, 'Spread the fun pieces another way', () =>
    session.show(withGrid(session.settings, session.settings.grid, ++seed)),
  );
  const reset = iconButton(CLOSE_ICON, 'Remove the other fun pieces', () =>
    session.show(withTemplates(session.settings, [])),
  );
  return {
    element: group('Fun pieces', 'field', choose, spread, reset),
    render() {
      const [count, placed] = [templateCount(session.settings), placementsOf(session.settings).length];
      setText(
        choose,
        count === 1
          ? 'More Pieces…'
          : placed < count
            ? `${placed} of ${count} Pieces Fit…`
            : `${count} Fun Pieces…`,
      );
      setHidden(spread, count === 1);
      setHidden(reset, count === 1);
    },
  };
}

function gridInput(session: Session, side: 'columns' | 'rows', ariaLabel: string): Part {
  const { least, most } = GRID_LIMITS;
  const title = `${ariaLabel}, from ${least} to ${most}`;
  const input = element('input', { type: 'number', min: String(least), max: String(most), ariaLabel, title });
  const apply = (count: number): void => {
    if (count !== session.settings.grid[side])
      session.show(withGrid(session.settings, { ...session.settings.grid, [side]: count }));
  };
  // A half-typed number, such as the 1 of 12, is left alone until the field is left.
  input.addEventListener('input', () => {
    if (input.value && input.validity.valid) apply(input.valueAsNumber);
  });
  input.addEventListener('change', () => {
    if (input.value) apply(clamp(Math.round(input.valueAsNumber), least, most));
    input.valueAsNumber = session.settings.grid[side];
  });
  return {
    element: input,
    render() {
      if (document.activeElement !== input) input.valueAsNumber = session.settings.grid[side];
    },
  };
}
