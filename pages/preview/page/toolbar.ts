import { GRID_LIMITS, VIEWS } from '../../../core/puzzle/scene';
import type { View } from '../../../core/puzzle/scene';
import type { PictureUse } from '../messages';
import { ZOOM_PER_STEP } from '../model/controls';
import type { Controls } from '../model/controls';
import type { Session } from '../model/session';
import { clamp, FITTED } from '../model/viewport';
import { button, element, iconButton, setHidden, setPressed, setText } from '../../dom';
import { keyHelp } from './key-help';
import type { Pictures } from './pictures';

const VIEW_NAMES: Readonly<Record<View, string>> = {
  piece: 'Piece',
  neighbours: 'Neighbours',
  puzzle: 'Puzzle',
};

export interface ToolbarHost {
  readonly choosePicture: (use: PictureUse) => void;
  /** For after a tool is picked, so that its keys work at once. */
  readonly focusPane: () => void;
  readonly playControls: HTMLElement;
}

/** The buttons above the picture, and a row of options for each view or tool that has some. */
export class Toolbar {
  readonly element = element('header');
  private readonly updates: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly controls: Controls,
    private readonly pictures: Pictures,
    private readonly host: ToolbarHost,
  ) {
    this.element.append(this.mainRow(), this.puzzleRow(), this.penRow(), this.backdropRow());
  }

  render(): void {
    for (const update of this.updates) update();
  }

  private mainRow(): HTMLElement {
    const { session, controls, pictures } = this;
    const views = VIEWS.map((view) =>
      this.toggle(
        button(VIEW_NAMES[view], () => session.show({ view })),
        () => (session.pen ? 'piece' : session.settings.view) === view,
        () => !session.pen,
      ),
    );
    const pen = iconButton('pen', 'Draw a new outline', () => {
      if (session.pen) session.putPenAway();
      else session.takePen();
      this.host.focusPane();
    });
    const backdrop = iconButton('picture', 'Put a picture behind the piece', () =>
      this.host.choosePicture('backdrop'),
    );
    const magnet = iconButton(
      'magnet',
      'Snap to the grid and to vertices',
      () => (session.snapping = !session.snapping),
    );
    const keys = keyHelp();
    const help = Object.assign(iconButton('keyboard', 'Gestures and keys'), { popoverTargetElement: keys });
    return element(
      'div',
      { className: 'bar' },
      group('View', 'segments', ...views),
      group(
        'Tools',
        'icons',
        this.toggle(
          pen,
          () => session.pen !== undefined,
          () => session.canDraw,
        ),
        this.toggle(
          backdrop,
          () => pictures.backdrop !== undefined,
          () => session.canDraw,
        ),
        this.toggle(magnet, () => session.snapping),
      ),
      group(
        'Zoom',
        'icons',
        iconButton('minus', 'Zoom out', () => controls.zoom(1 / ZOOM_PER_STEP)),
        iconButton('plus', 'Zoom in', () => controls.zoom(ZOOM_PER_STEP)),
        iconButton('fit', 'Zoom to fit', () => (session.camera = FITTED)),
        help,
      ),
      keys,
    );
  }

  private puzzleRow(): HTMLElement {
    const { session, pictures } = this;
    const choose = button('', () => this.host.choosePicture('puzzle'), 'picture-name');
    choose.title = 'Cut your own PNG or JPEG';
    const reset = iconButton('close', 'Use the default picture', () => pictures.remove('puzzle'));
    this.updates.push(() => {
      setText(choose, pictures.puzzle?.name ?? 'Picture…');
      setHidden(reset, !pictures.puzzle);
    });
    return this.row(
      'Puzzle',
      () => session.settings.view === 'puzzle' && !session.pen,
      group(
        'Grid',
        'field',
        'Grid',
        this.gridInput('columns', 'Columns'),
        '×',
        this.gridInput('rows', 'Rows'),
      ),
      group('Picture', 'field', choose, reset),
      this.host.playControls,
    );
  }

  private gridInput(side: 'columns' | 'rows', ariaLabel: string): HTMLElement {
    const { session } = this;
    const { least, most } = GRID_LIMITS;
    const title = `${ariaLabel}, from ${least} to ${most}`;
    const input = element('input', {
      type: 'number',
      min: String(least),
      max: String(most),
      ariaLabel,
      title,
    });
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
    this.updates.push(() => {
      if (document.activeElement !== input) input.valueAsNumber = session.settings.grid[side];
    });
    return input;
  }

  private penRow(): HTMLElement {
    const { session } = this;
    const hint = element('span', { className: 'hint' });
    const act = (name: string) => (): void => {
      session.isPlacingBackdrop = false;
      this.controls.keyDown({ name });
      this.host.focusPane();
    };
    const close = button('Close outline', act('Enter'), 'primary');
    this.updates.push(() => {
      close.disabled = (session.pen?.points.length ?? 0) < 3;
      setText(hint, close.disabled ? 'Click to place points.' : 'Click the first point to close.');
    });
    return this.row('Pen', () => session.pen !== undefined, hint, close, button('Cancel', act('Escape')));
  }

  private backdropRow(): HTMLElement {
    const { session, pictures } = this;
    const opacity = element('input', {
      type: 'range',
      min: '0',
      max: '1',
      step: '0.05',
      ariaLabel: 'Opacity',
    });
    opacity.addEventListener('input', () => (pictures.backdropOpacity = opacity.valueAsNumber));
    this.updates.push(() => (opacity.valueAsNumber = pictures.backdropOpacity));
    const place = button('Move and scale', () => {
      session.isPlacingBackdrop = !session.isPlacingBackdrop;
      this.host.focusPane();
    });
    const remove = iconButton('close', 'Remove the picture', () => {
      pictures.remove('backdrop');
      session.setBackdrop(undefined);
    });
    return this.row(
      'Picture behind the piece',
      () => pictures.backdrop !== undefined && session.stage.scene?.view !== 'puzzle',
      element('label', {}, 'Picture', opacity),
      group(
        'Placing',
        'field',
        this.toggle(place, () => session.isPlacingBackdrop),
        remove,
      ),
    );
  }

  private row(label: string, isShown: () => boolean, ...children: HTMLElement[]): HTMLElement {
    const row = group(label, 'options', ...children);
    this.updates.push(() => setHidden(row, !isShown()));
    return row;
  }

  private toggle(
    target: HTMLButtonElement,
    isOn: () => boolean,
    isEnabled = (): boolean => true,
  ): HTMLElement {
    this.updates.push(() => {
      setPressed(target, isOn());
      target.toggleAttribute('disabled', !isEnabled());
    });
    return target;
  }
}

function group(ariaLabel: string, className: string, ...children: (Node | string)[]): HTMLElement {
  return element('div', { role: 'group', ariaLabel, className }, ...children);
}
