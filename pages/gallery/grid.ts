import { element } from '../dom';
import { drawCard } from './card';
import type { Card } from './messages';

interface Entry {
  readonly card: Card;
  readonly button: HTMLButtonElement;
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** The cards in order of path, as one tab stop that the arrow keys move through. */
export class Grid {
  readonly element = element('main');
  private readonly entries = new Map<string, Entry>();
  private words: string[] = [];
  private tabStop?: HTMLButtonElement;

  constructor(private readonly onOpen: (path: string) => void) {
    this.element.addEventListener('keydown', (event) => this.moveFocus(event));
  }

  get cards(): Card[] {
    return Array.from(this.entries.values(), ({ card }) => card);
  }

  get shown(): HTMLButtonElement[] {
    return Array.from(this.element.querySelectorAll<HTMLButtonElement>('button:not([hidden])'));
  }

  update(changed: readonly Card[], removed: readonly string[]): void {
    for (const path of removed) {
      this.entries.get(path)?.button.remove();
      this.entries.delete(path);
    }
    for (const card of changed) {
      const button = this.entries.get(card.path)?.button ?? this.createButton(card.path);
      drawCard(button, card);
      this.entries.set(card.path, { card, button });
    }
    let next: Element | null = null;
    for (const { button } of [...this.entries.values()].sort((a, b) =>
      byName.compare(b.card.path, a.card.path),
    )) {
      if (!button.isConnected) this.element.insertBefore(button, next);
      next = button;
    }
    this.applyFilter();
  }

  filter(query: string): void {
    this.words = query.toLowerCase().split(/\s+/);
    this.applyFilter();
  }

  private applyFilter(): void {
    for (const { button } of this.entries.values()) {
      const text = Array.from(button.children, ({ textContent }) => textContent.toLowerCase()).join('\n');
      button.hidden = !this.words.every((word) => text.includes(word));
    }
    if (!this.tabStop?.isConnected || this.tabStop.hidden || !this.element.contains(document.activeElement)) {
      this.setTabStop(this.shown.at(0));
    }
  }

  private createButton(path: string): HTMLButtonElement {
    const button = element('button', { className: 'card', tabIndex: -1 });
    button.addEventListener('click', () => this.onOpen(path));
    button.addEventListener('focus', () => this.setTabStop(button));
    return button;
  }

  private setTabStop(button: HTMLButtonElement | undefined): void {
    if (this.tabStop) this.tabStop.tabIndex = -1;
    if (button) button.tabIndex = 0;
    this.tabStop = button;
  }

  private moveFocus(event: KeyboardEvent): void {
    const { shown } = this;
    const at = shown.findIndex((button) => button === event.target);
    const columns = getComputedStyle(this.element).gridTemplateColumns.split(' ').length;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
      Home: 0,
      End: shown.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (target >= 0) shown.at(target)?.focus();
  }
}
