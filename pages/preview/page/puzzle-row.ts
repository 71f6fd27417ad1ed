import { GRID_LIMITS } from '../../../core/puzzle/scene';
import { clamp } from '../../canvas/viewport';
import { button, CLOSE_ICON, element, group, iconButton, setHidden, setText } from '../../dom';
import type { Session } from '../model/session';
import { controlGroup } from './controls';
import type { Part } from './controls';
import type { Pictures } from './pictures';
import type { Toolbar } from './toolbar';

/** The Puzzle view's controls. */
export function puzzleRow(session: Session, pictures: Pictures, toolbar: Toolbar): Part {
  const grid = controlGroup('Grid', 'field', [
    gridInput(session, 'columns', 'Columns'),
    gridInput(session, 'rows', 'Rows'),
  ]);
  grid.element.lastChild?.before('×');
  grid.element.prepend('Grid');
  const parts = [grid, pictureChooser(session, pictures), ...toolbar.toolButtons('puzzle')];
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

function gridInput(session: Session, side: 'columns' | 'rows', ariaLabel: string): Part {
  const { least, most } = GRID_LIMITS;
  const title = `${ariaLabel}, from ${least} to ${most}`;
  const input = element('input', { type: 'number', min: String(least), max: String(most), ariaLabel, title });
  const apply = (count: number): void => {
    if (count !== session.settings.grid[side])
      session.show({ grid: { ...session.settings.grid, [side]: count } });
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
