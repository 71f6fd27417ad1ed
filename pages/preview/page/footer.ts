import type { SnapshotProblem } from '../../../core/check/snapshot';
import { plural } from '../../../core/check/words';
import type { Session } from '../model/session';
import { describeSelection } from '../model/wording';
import { button, element, setHidden, setText } from '../../dom';
import { ProblemLink } from './problem-link';

/** Two lines of fixed height, so that the picture never shifts: what the piece is, and what is wrong with it. */
export class Footer {
  readonly element = element('footer');
  private readonly title = element('strong', { className: 'title' });
  private readonly author = element('span', { className: 'author' });
  private readonly vertices = element('span', { className: 'vertices' });
  private readonly readOnly = element('span', { className: 'badge' }, 'Read-only');
  private readonly selection = element('span', { className: 'selection', role: 'status' });
  private readonly problem: ProblemLink;
  private readonly more = element('span', { className: 'more' });
  private readonly allWell = element('span', { className: 'all-well' }, 'No problems');
  private readonly pickCorners: HTMLElement;
  private readonly caveat = element(
    'span',
    { className: 'caveat', title: 'How the game joins a fun piece to its neighbours is not documented.' },
    'The cuts are an approximation',
  );

  constructor(
    private readonly session: Session,
    goTo: (problem: SnapshotProblem) => void,
  ) {
    this.problem = new ProblemLink('', goTo);
    this.pickCorners = button('Pick corners', () => session.apply({ kind: 'pickCorners' }), 'link');
    this.element.append(
      element('div', {}, this.title, this.author, this.vertices, this.readOnly, this.selection),
      element('div', {}, this.allWell, this.problem.element, this.more, this.pickCorners, this.caveat),
    );
  }

  render(): void {
    const { editor, readOnly, stage } = this.session;
    const { snapshot, isLive } = editor;
    const hasText = snapshot !== undefined && !snapshot.blank && this.session.canDraw;
    setText(this.title, hasText ? snapshot.title || 'Untitled' : '');
    setText(this.author, hasText && snapshot.author ? `by ${snapshot.author}` : '');
    setText(this.vertices, hasText ? plural(snapshot.ids.length, 'vertex', 'vertices') : '');
    setHidden(this.readOnly, !readOnly);
    setText(this.selection, describeSelection(this.session));

    const problems = isLive && snapshot ? snapshot.problems : [];
    const needsCorners = isLive && (!snapshot?.corners || problems.at(0)?.code === 'tucked-corner');
    this.problem.show(problems.at(0));
    setText(this.more, problems.length > 1 ? `+${problems.length - 1} more` : '');
    setHidden(this.allWell, !isLive || problems.length > 0);
    setHidden(this.pickCorners, !needsCorners || !this.session.showsSelection);
    setHidden(this.caveat, !isLive || problems.length > 0 || stage.scene?.view === 'piece');
  }
}
