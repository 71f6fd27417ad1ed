import { makeSymmetric } from '../../../core/actions/make-symmetric';
import { isSymmetric } from '../../../core/edit/mirror';
import type { SnapshotProblem } from '../../../core/check/snapshot';
import { requestAction } from '../model/action-keys';
import type { Control } from '../model/control';
import type { PromptCard } from '../model/interaction';
import type { Session } from '../model/session';
import { noticeOf, remarkOn } from '../model/wording';
import { button, CLOSE_ICON, element, iconButton, setHidden, setText } from '../../dom';
import { controlGroup, controlPart } from './controls';
import type { Part, Perform } from './controls';
import { ProblemLink } from './problem-link';

export interface NoticeHost {
  readonly goTo: (problem: SnapshotProblem) => void;
  readonly insertSquare: () => void;
  readonly draw: () => void;
  readonly trace: () => void;
  readonly perform: Perform;
}

/** What floats over the picture: why it is dimmed or empty, how it differs from the text, what was refused. */
export class Notices {
  readonly element = element('div', { className: 'notices' });
  private readonly remark = element('p', { className: 'remark' });
  private readonly message = element('p', { className: 'card message', role: 'status' });
  private readonly obstacle: ProblemLink;
  private readonly offer: HTMLElement;
  private readonly offerHeading = element('h2');
  private readonly prompt = element('div', { className: 'card prompt', hidden: true });
  private readonly promptText = element('span');
  private promptControls: { readonly of: readonly Control[]; readonly part: Part } | undefined;
  private readonly warningText = element('span');
  private readonly warning = element(
    'div',
    { className: 'card warning', role: 'alert', hidden: true },
    this.warningText,
    iconButton(CLOSE_ICON, 'Dismiss', () => this.warn('')),
  );
  /** Until Mirror is next turned on. */
  private isMirrorCardDismissed = false;
  private readonly mirrorCard: PromptCard = {
    text: 'Only where the halves match does one follow the other.',
    controls: [
      { kind: 'button', label: 'Make Symmetric…', run: () => requestAction(this.session, makeSymmetric) },
      { kind: 'button', label: 'Dismiss', icon: CLOSE_ICON, run: () => (this.isMirrorCardDismissed = true) },
    ],
  };

  constructor(
    private readonly session: Session,
    private readonly host: NoticeHost,
  ) {
    this.obstacle = new ProblemLink('card obstacle', host.goTo);
    this.offer = element(
      'div',
      { className: 'offer' },
      this.offerHeading,
      button('Start with a square', () => host.perform(host.insertSquare), 'primary'),
      button('Draw with the pen', host.draw),
      button('Trace a picture…', host.trace),
    );
    this.element.append(
      this.remark,
      this.obstacle.element,
      this.message,
      this.offer,
      this.warning,
      this.prompt,
    );
  }

  /** Stays until the user next acts in the picture. An empty text takes it away. */
  warn(text: string): void {
    setText(this.warningText, text);
    setHidden(this.warning, text === '');
  }

  render(): void {
    const { session } = this;
    const notice = noticeOf(session);
    const remark = session.active?.hint ?? remarkOn(session);
    setText(this.remark, remark);
    setHidden(this.remark, remark === '');
    setText(this.message, notice?.kind === 'message' ? notice.text : '');
    setHidden(this.message, notice?.kind !== 'message');
    this.obstacle.show(notice?.kind === 'obstacle' ? notice.problem : undefined);

    const hasNoRows =
      notice?.kind === 'obstacle' && session.canDraw && session.editor.snapshot?.ids.length === 0;
    setText(this.offerHeading, hasNoRows ? 'This file has no outline yet.' : 'This file is empty.');
    setHidden(this.offer, notice?.kind !== 'empty' && !hasNoRows);
    if (!session.mirrored) this.isMirrorCardDismissed = false;
    const halvesDiffer = session.showsSelection && session.mirror && !isSymmetric(session.mirror);
    this.renderPrompt(halvesDiffer && !this.isMirrorCardDismissed ? this.mirrorCard : session.mode?.prompt);
  }

  private renderPrompt(prompt: PromptCard | undefined): void {
    setHidden(this.prompt, !prompt);
    if (!prompt) return;
    if (this.promptControls?.of !== prompt.controls) {
      const parts = prompt.controls.map((control) => controlPart(control, this.host.perform));
      this.promptControls = { of: prompt.controls, part: controlGroup('Choices', 'field', parts) };
      this.prompt.replaceChildren(this.promptText, this.promptControls.part.element);
    }
    setText(this.promptText, prompt.text);
    this.promptControls.part.render();
  }
}
