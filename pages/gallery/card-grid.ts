import { keyOf } from '../canvas/listen';
import { element } from '../dom';
import { drawCard } from './card';
import type { Card } from './messages';

interface Entry {
  readonly card: Card;
  readonly button: HTMLButtonElement;
}

interface CardGridEvents {
  open(path: string, keepFocus: boolean): void;
  selectionChanged(): void;
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** The cards in order of path, as one tab stop that the arrow keys move through. Any number can be selected. */
export class CardGrid {
  readonly element = element('main', {
    role: 'listbox',
    ariaLabel: 'Templates',
    ariaMultiSelectable: 'true',
  });
  private readonly entries = new Map<string, Entry>();
  private words: string[] = [];
  private tabStop?: HTMLButtonElement;
  /** Where a range that Shift selects begins. */
  private anchor?: HTMLButtonElement;

  constructor(private readonly events: CardGridEvents) {
    this.element.addEventListener('keydown', (event) => {
      if (!this.runKey(event)) return;
      event.preventDefault();
      // The editor would answer Ctrl+A by selecting the page's text.
      event.stopPropagation();
    });
  }

  get cards(): Card[] {
    return this.sorted.map(({ card }) => card);
  }

  /** Those that the filter hides too, so that a set can be gathered by several searches. */
  get selected(): Card[] {
    return this.sorted.filter(({ button }) => isSelected(button)).map(({ card }) => card);
  }

  get shown(): HTMLButtonElement[] {
    return Array.from(this.element.querySelectorAll<HTMLButtonElement>('button:not([hidden])'));
  }

  update(changed: readonly Card[], removed: readonly string[]): void {
    const hadFocus = this.element.contains(document.activeElement);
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
    for (const { button } of this.sorted.reverse()) {
      if (!button.isConnected) this.element.insertBefore(button, next);
      next = button;
    }
    this.applyFilter();
    if (hadFocus && document.hasFocus()) this.focus();
  }

  filter(query: string): void {
    this.words = query.toLowerCase().split(/\s+/);
    this.tabStop?.setAttribute('tabindex', '-1');
    this.tabStop = undefined;
    this.applyFilter();
  }

  /** Gives the focus back to the card that had it last. */
  focus(): void {
    this.tabStop?.focus({ preventScroll: true });
  }

  selectAll(): void {
    this.select(this.shown, true);
  }

  selectNone(): void {
    this.select(
      Array.from(this.entries.values(), ({ button }) => button),
      false,
    );
  }

  private get sorted(): Entry[] {
    return [...this.entries.values()].sort((a, b) => byName.compare(a.card.path, b.card.path));
  }

  private applyFilter(): void {
    for (const { button } of this.entries.values()) {
      const text = Array.from(button.children, ({ textContent }) => textContent.toLowerCase()).join('\n');
      button.hidden = !this.words.every((word) => text.includes(word));
    }
    if (!this.tabStop?.isConnected || this.tabStop.hidden) this.setTabStop(this.shown.at(0));
  }

  private createButton(path: string): HTMLButtonElement {
    const button = element('button', {
      className: 'card',
      role: 'option',
      ariaSelected: 'false',
      tabIndex: -1,
    });
    button.addEventListener('click', ({ target, shiftKey, ctrlKey, metaKey, detail }) => {
      const isOnCheckbox = target instanceof Element && target.matches('.checkbox');
      if (shiftKey) this.selectRange(this.anchor ?? button, button);
      else if (ctrlKey || metaKey || isOnCheckbox) this.toggle(button);
      // A click that Enter makes has no count.
      else this.events.open(path, detail === 0);
    });
    button.addEventListener('focus', () => this.setTabStop(button));
    return button;
  }

  private setTabStop(button: HTMLButtonElement | undefined): void {
    if (this.tabStop) this.tabStop.tabIndex = -1;
    if (button) button.tabIndex = 0;
    this.tabStop = button;
  }

  private select(buttons: readonly HTMLButtonElement[], selected: boolean): void {
    for (const button of buttons) button.ariaSelected = String(selected);
    this.events.selectionChanged();
  }

  private toggle(button: HTMLButtonElement): void {
    this.anchor = button;
    this.select([button], !isSelected(button));
  }

  private selectRange(from: HTMLButtonElement, to: HTMLButtonElement): void {
    const { shown } = this;
    const ends = [from, to].map((button) => shown.indexOf(button)).filter((index) => index >= 0);
    this.anchor = to;
    this.select(shown.slice(Math.min(...ends), Math.max(...ends) + 1), true);
  }

  /** False for a key that is not the grid's. */
  private runKey(event: KeyboardEvent): boolean {
    const { shown, tabStop } = this;
    const { name, shift, command } = keyOf(event);
    if (!tabStop || event.altKey || (command && name !== 'a')) return false;
    const at = shown.indexOf(tabStop);
    const columns = getComputedStyle(this.element).gridTemplateColumns.split(' ').length;
    const moveTo = (index: number) => (): void => {
      const target = index >= 0 ? shown.at(index) : undefined;
      if (target && shift) this.selectRange(tabStop, target);
      target?.focus();
    };
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: moveTo(at - 1),
      ArrowRight: moveTo(at + 1),
      ArrowUp: moveTo(at - columns),
      ArrowDown: moveTo(at + columns),
      Home: moveTo(0),
      End: moveTo(shown.length - 1),
      ' ': () => this.toggle(tabStop),
      Escape: () => this.selectNone(),
      'Ctrl+a': () => this.selectAll(),
    };
    const action = actions[command ? `Ctrl+${name}` : name];
    action?.();
    return action !== undefined;
  }
}

function isSelected(button: HTMLButtonElement): boolean {
  return button.ariaSelected === 'true';
}
