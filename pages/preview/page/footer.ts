import type { Action } from '../../../core/actions/action';
import { pickCorners } from '../../../core/actions/pick-corners';
import { thickenThinParts } from '../../../core/actions/thicken';
import type { SnapshotProblem } from '../../../core/check/snapshot';
import { plural } from '../../../core/check/words';
import { button, element, setHidden, setPressed, setText } from '../../dom';
import type { Session } from '../model/session';
import { describeSelection } from '../model/wording';
import { ProblemLink } from './problem-link';
import { STANDARD_CELL } from './true-size';

/** Lines of fixed height, so that the picture never shifts: what the piece is, how sturdy, and what is wrong. */
export class Footer {
  readonly element = element('footer');
  private readonly title = element('strong', { className: 'title' });
  private readonly author = element('span', { className: 'author' });
  private readonly vertices = element('span', { className: 'vertices' });
  private readonly readOnly = element('span', { className: 'badge' }, 'Read-only');
  private readonly selection = element('span', { className: 'selection', role: 'status' });
  private readonly area = element('span', {
    className: 'measure',
    title: 'How much of a cell the piece covers',
  });
  private readonly narrowest = element('span', {
    className: 'measure narrowest',
    title: 'The width of its narrowest part, on the standard board',
  });
  private readonly trueSize: HTMLElement;
  private readonly problem: ProblemLink;
  private readonly more = element('span', { className: 'more' });
  private readonly allWell = element('span', { className: 'all-well' }, 'No problems');
  private readonly pickCorners: HTMLElement;
  private readonly thicken: HTMLElement;
  private readonly caveat = element(
    'span',
    { className: 'caveat', title: 'How the game joins a fun piece to its neighbours is not documented.' },
    'The cuts are an approximation',
  );

  constructor(
    private readonly session: Session,
    goTo: (problem: SnapshotProblem) => void,
    runAction: (action: Action) => void,
  ) {
    this.problem = new ProblemLink('', goTo);
    this.pickCorners = button('Pick corners', () => runAction(pickCorners), 'link');
    this.thicken = button('Thicken', () => runAction(thickenThinParts), 'link');
    this.trueSize = button('True size', () => (session.showsTrueSize = !session.showsTrueSize), 'link');
    this.trueSize.title = 'Show the piece as large as it is on the standard board';
    this.element.append(
      element(
        'div',
        { className: 'facts' },
        this.title,
        this.author,
        this.vertices,
        this.readOnly,
        this.selection,
      ),
      element('div', { className: 'measures' }, this.area, this.narrowest, this.trueSize),
      element(
        'div',
        {},
        this.allWell,
        this.problem.element,
        this.more,
        this.pickCorners,
        this.thicken,
        this.caveat,
      ),
    );
  }

  render(): void {
    const { editor, readOnly, stage, showsSelection } = this.session;
    const { snapshot, isLive } = editor;
    const hasText = snapshot !== undefined && !snapshot.blank && this.session.canDraw;
    setText(this.title, hasText ? snapshot.title || 'Untitled' : '');
    setText(this.author, hasText && snapshot.author ? `by ${snapshot.author}` : '');
    setText(this.vertices, hasText ? plural(snapshot.ids.length, 'vertex', 'vertices') : '');
    setHidden(this.readOnly, !readOnly);
    setText(this.selection, describeSelection(this.session));
    this.renderMeasures();

    const problems = isLive && snapshot ? snapshot.problems : [];
    const code = problems.at(0)?.code;
    const needsCorners = isLive && (!snapshot?.corners || code === 'tucked-corner');
    this.problem.show(problems.at(0));
    setText(this.more, problems.length > 1 ? `+${problems.length - 1} more` : '');
    setHidden(this.allWell, !isLive || problems.length > 0);
    setHidden(this.pickCorners, !needsCorners || !showsSelection);
    setHidden(this.thicken, code !== 'thin-part' || !showsSelection);
    setHidden(this.caveat, !isLive || problems.length > 0 || stage.scene?.view === 'piece');
  }

  private renderMeasures(): void {
    const { editor, showsSelection, showsTrueSize } = this.session;
    const { measures, thinParts = [] } = editor.snapshot ?? {};
    const narrowest = measures?.narrowest ?? null;
    setText(this.area, measures ? `${Math.round(100 * measures.area)}% of a cell` : '');
    setText(this.narrowest, narrowest === null ? '' : `narrowest ${inPixels(narrowest)}`);
    this.narrowest.classList.toggle(
      'thin',
      thinParts.some(({ kind }) => kind !== 'pinch'),
    );
    setHidden(this.trueSize, !showsSelection);
    setPressed(this.trueSize, showsTrueSize);
  }
}

function inPixels(cells: number): string {
  const pixels = cells * STANDARD_CELL;
  return `${pixels.toFixed(pixels < 10 ? 1 : 0)} px`;
}
