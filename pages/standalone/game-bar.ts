import type { Player } from '../game/player';
import { element, iconButton, setPressed, setText } from '../dom';

export interface GameBarActions {
  readonly zoomToFit: () => void;
  readonly askForNewGame: () => void;
  readonly showHelp: () => void;
}

const ICONS = {
  undo: 'M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 0 1 0 8h-3',
  picture: 'M1.5 2.5h13v11h-13zM1.5 11.5l4-4 3.5 3.5 2-2 3.5 3.5M10.5 5.5h1',
  border: 'M2 2h12v12H2zM5.5 5.5h5v5h-5z',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  scatter: 'M1.5 4.5h2c4 0 3.5 7 8 7h3M1.5 11.5h2c4 0 3.5-7 8-7h3M12.5 2.5l2 2-2 2M12.5 9.5l2 2-2 2',
  help: 'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M6.2 6.3a1.9 1.9 0 1 1 2.8 1.7c-.7.4-1 .7-1 1.3M8 11.5v.1',
};

/** The title, the progress, the time and the buttons. They lie beside the table, never on it. */
export class GameBar {
  readonly score: HTMLElement;
  readonly buttons: HTMLElement;
  private readonly progress = element('span', { className: 'progress', role: 'status' });
  private readonly timer = element('span', { role: 'timer' });
  private readonly meter = element('progress', { ariaHidden: 'true' });
  private readonly undo = labelled(ICONS.undo, 'Undo', 'Take the last move back', () => this.player.undo());
  private readonly picture = labelled(ICONS.picture, 'Picture', 'Show the picture faintly on the board', () =>
    this.player.togglePicture(),
  );
  private readonly border = labelled(
    ICONS.border,
    'Border first',
    'Put the inner pieces aside until the border is whole',
    () => this.player.toggleBorderFirst(),
  );

  constructor(
    private readonly player: Player,
    title: string,
    actions: GameBarActions,
  ) {
    const heading = title ? [element('h1', { title, dir: 'auto' }, title)] : [];
    this.score = element('header', {}, ...heading, this.progress, this.meter, this.timer);
    this.buttons = element(
      'div',
      { className: 'buttons', role: 'group', ariaLabel: 'Game' },
      this.undo,
      this.picture,
      this.border,
      labelled(ICONS.fit, 'Fit', 'Show the whole table', actions.zoomToFit),
      labelled(ICONS.scatter, 'New game', 'Scatter the pieces again', actions.askForNewGame),
      labelled(ICONS.help, 'Help', 'How to play, and who made the pieces', actions.showHelp),
    );
  }

  render(): void {
    const { game, history, progress, showsPicture } = this.player;
    setText(this.progress, progress);
    setText(this.timer, history.clock.text);
    if (this.meter.position !== game.joinsMade / game.joinsNeeded) {
      this.meter.value = game.joinsMade / game.joinsNeeded;
    }
    this.undo.toggleAttribute('disabled', !history.canUndo);
    setPressed(this.picture, showsPicture);
    setPressed(this.border, game.borderFirst);
  }
}

function labelled(icon: string, label: string, title: string, onClick: () => void): HTMLButtonElement {
  const made = Object.assign(iconButton(icon, label, onClick), { title });
  made.append(element('span', {}, label));
  return made;
}
