import { button, element, setHidden, setText } from '../dom';

export interface NoticeContent {
  readonly heading: string;
  readonly detail: string;
  /** A notice that asks for nothing lies below the board, and not over it. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** A card over the pane. */
export class NoticeCard {
  private content: NoticeContent | undefined;
  private readonly heading = element('h2', { dir: 'auto' });
  private readonly detail = element('p', { dir: 'auto' });
  private readonly action = button('', () => this.content?.action?.run(), 'primary');
  readonly element = element(
    'div',
    { className: 'notice', role: 'alert', hidden: true },
    this.heading,
    this.detail,
    this.action,
  );

  show(content: NoticeContent | undefined): void {
    this.content = content;
    setHidden(this.element, !content);
    setHidden(this.action, !content?.action);
    setText(this.heading, content?.heading ?? '');
    setText(this.detail, content?.detail ?? '');
    setText(this.action, content?.action?.label ?? '');
  }
}
