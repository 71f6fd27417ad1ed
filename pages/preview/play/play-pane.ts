import type { Session } from '../model/session';
import { button, element, setHidden, setText } from '../../dom';
import { listen } from '../page/listen';
import type { Pictures } from '../page/pictures';
import { onThemeChange, readTheme } from '../paint/theme';
import { Play } from './play';
import { Table } from './table';

const GREATEST_SEED = 9999;
const KEYS = 'N and P select a piece, the arrow keys move it (farther with Shift), and Enter puts it down.';

/** The game's part of the page: its controls, and the table that covers the editing pane while it is on. */
export class PlayPane {
  readonly controls: HTMLElement;
  readonly element = element('div', { className: 'play', hidden: true });
  private readonly play: Play;
  private readonly table = new Table();
  private readonly surface = element('div', {
    className: 'pane table',
    tabIndex: 0,
    role: 'application',
    ariaLabel: `Jigsaw puzzle. ${KEYS}`,
  });
  private readonly toggle = button('Play', () => this.togglePlay(), 'primary');
  private readonly seed = element('input', { type: 'number', min: '0', max: String(GREATEST_SEED) });
  private readonly whilePlaying: HTMLElement;
  private readonly progress = element('span', { className: 'progress', role: 'status' });
  private readonly keys = element('p', { className: 'remark keys-hint', ariaHidden: 'true' }, KEYS);
  private readonly finish = element('div', { className: 'card finish' });
  private theme = readTheme();

  constructor(
    private readonly session: Session,
    private readonly pictures: Pictures,
    private readonly editingPane: HTMLElement,
    changed: () => void,
  ) {
    this.play = new Play(session);
    const seedLabel = element('label', { title: 'The same seed scatters the same way' }, 'Seed', this.seed);
    this.whilePlaying = element(
      'div',
      { className: 'field' },
      button('Scatter', () => this.start()),
      seedLabel,
      this.progress,
    );
    this.controls = element(
      'div',
      { className: 'field play-controls', role: 'group', ariaLabel: 'Game' },
      this.toggle,
      this.whilePlaying,
    );
    this.finish.append(
      'Finished! Every piece is in its place.',
      button('Play again', () => this.start(), 'primary'),
    );
    this.surface.append(this.table.resting.canvas, this.table.inHand.canvas);
    this.element.append(this.surface, element('div', { className: 'notices' }, this.keys, this.finish));

    listen(this.surface, () => this.play.player, changed);
    // The editor's menu offers edits.
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
    this.seed.addEventListener('change', () => {
      if (this.seed.value && this.seed.validity.valid) this.play.start(this.seed.valueAsNumber);
      else this.seed.value = String(this.play.player?.game.seed ?? '');
    });
    onThemeChange(() => (this.theme = readTheme()));
    new ResizeObserver(changed).observe(this.surface);
  }

  /** Whichever pane is showing takes the keys. */
  focus(): void {
    this.render();
    (this.play.player ? this.surface : this.editingPane).focus();
  }

  render(): void {
    this.play.follow();
    const { player, puzzle } = this.play;
    setHidden(this.element, !player);
    setHidden(this.whilePlaying, !player);
    setText(this.toggle, player ? 'Stop' : 'Play');
    this.toggle.classList.toggle('primary', !player);
    this.toggle.disabled = !player && !puzzle;
    // Covered but still laid out, since the session takes its size from that pane.
    this.editingPane.inert = player !== undefined;
    if (!player) return;
    const { isSolved, joinsMade, joinsNeeded } = player.game;
    setText(this.progress, isSolved ? 'Finished!' : `${joinsMade} of ${joinsNeeded} joins`);
    setHidden(this.finish, !isSolved);
    setHidden(this.keys, player.held !== undefined || joinsMade > 0);
    this.surface.style.cursor = player.cursor;
    this.table.paint(player, this.pictures.forPuzzle(this.session.size), this.theme);
  }

  private togglePlay(): void {
    if (!this.play.player) {
      this.start();
      return;
    }
    this.play.stop();
    this.render();
  }

  private start(): void {
    this.seed.valueAsNumber = Math.floor(Math.random() * (GREATEST_SEED + 1));
    // Showing these may take a row from the pane, and the table must have the shape that is left.
    setHidden(this.whilePlaying, false);
    this.play.start(this.seed.valueAsNumber, this.editingPane.getBoundingClientRect());
    this.focus();
  }
}
