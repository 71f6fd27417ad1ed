import type { SnapshotProblem } from '../../../core/check/snapshot';
import type { Session } from '../model/session';
import { noticeOf, remarkOn } from '../model/wording';
import { button, element, iconButton, setHidden, setText } from '../../dom';
import { ProblemLink } from './problem-link';

export interface NoticeHost {
  readonly goTo: (problem: SnapshotProblem) => void;
  readonly insertSquare: () => void;
  readonly draw: () => void;
  readonly trace: () => void;
}

/** What floats over the picture: why it is dimmed or empty, how it differs from the text, what was refused. */
export class Notices {
  readonly element = element('div', { className: 'notices' });
  private readonly remark = element('p', { className: 'remark' });
  private readonly message = element('p', { className: 'card message', role: 'status' });
  private readonly obstacle: ProblemLink;
  private readonly offer: HTMLElement;
  private readonly offerHeading = element('h2');
  private readonly warningText = element('span');
  private readonly warning = element(
    'div',
    { className: 'card warning', role: 'alert', hidden: true },
    this.warningText,
    iconButton('close', 'Dismiss', () => this.warn('')),
  );

  constructor(
    private readonly session: Session,
    host: NoticeHost,
  ) {
    this.obstacle = new ProblemLink('card obstacle', host.goTo);
    this.offer = element(
      'div',
      { className: 'offer' },
      this.offerHeading,
      button('Start with a square', host.insertSquare, 'primary'),
      button('Draw with the pen', host.draw),
      button('Trace a picture…', host.trace),
    );
    this.element.append(this.remark, this.obstacle.element, this.message, this.offer, this.warning);
  }

  /** Stays until the user next acts in the picture. An empty text takes it away. */
  warn(text: string): void {
    setText(this.warningText, text);
    setHidden(this.warning, text === '');
  }

  render(): void {
    const { session } = this;
    const notice = noticeOf(session);
    const remark = remarkOn(session);
    setText(this.remark, remark);
    setHidden(this.remark, remark === '');
    setText(this.message, notice?.kind === 'message' ? notice.text : '');
    setHidden(this.message, notice?.kind !== 'message');
    this.obstacle.show(notice?.kind === 'obstacle' ? notice.problem : undefined);

    const hasNoRows = notice?.kind === 'obstacle' && session.canDraw && session.snapshot?.ids.length === 0;
    setText(this.offerHeading, hasNoRows ? 'This file has no outline yet.' : 'This file is empty.');
    setHidden(this.offer, notice?.kind !== 'empty' && !hasNoRows);
  }
}
