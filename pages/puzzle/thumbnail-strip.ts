import { distance } from '../../core/geometry/polygon';
import type { Point } from '../../core/geometry/polygon';
import { button, element } from '../dom';
import { silhouette } from '../silhouette';
import type { PieceThumbnail } from './messages';

/** In pixels: a press that moves farther is a drag. */
const CLICK_SLACK = 6;

/** The pieces that can be added, by a click or by a drag onto the board. They are one tab stop. */
export class ThumbnailStrip {
  readonly element: HTMLElement;
  private readonly list = element('div', {
    className: 'thumbnails',
    role: 'toolbar',
    ariaLabel: 'Add a fun piece',
  });
  private shown = '';

  /** `add` gets the place of a drop in the window. Without a source, it asks for a file. */
  constructor(private readonly add: (source?: string, droppedAt?: Point) => void) {
    const browse = Object.assign(
      button('Other…', () => add()),
      { title: 'Add templates from another folder' },
    );
    this.element = element('footer', {}, this.list, browse);
    this.list.addEventListener('wheel', ({ deltaY }) => this.list.scrollBy(deltaY, 0), { passive: true });
    this.list.addEventListener('keydown', ({ key }) => {
      const { activeElement } = document;
      const next =
        key === 'ArrowRight'
          ? activeElement?.nextSibling
          : key === 'ArrowLeft' && activeElement?.previousSibling;
      if (next instanceof HTMLElement) next.focus();
    });
  }

  show(thumbnails: readonly PieceThumbnail[]): void {
    const shown = JSON.stringify(thumbnails);
    if (shown === this.shown) return;
    this.shown = shown;
    this.list.replaceChildren(
      ...thumbnails.map((thumbnail, index) => this.buttonFor(thumbnail, index === 0)),
    );
  }

  private buttonFor({ source, title, description, outline }: PieceThumbnail, isFirst: boolean): HTMLElement {
    const made = element(
      'button',
      { title: `${title} (${description})`, ariaLabel: `Add ${title}`, tabIndex: isFirst ? 0 : -1 },
      silhouette(outline, 'shape'),
      element('span', {}, title),
    );
    const ghost = silhouette(outline, 'ghost');
    let start: Point | undefined;
    let isDrag = false;
    made.addEventListener('pointerdown', (event) => {
      [start, isDrag] = [event.button === 0 ? event : undefined, false];
      made.setPointerCapture(event.pointerId);
    });
    made.addEventListener('pointermove', (event) => {
      isDrag ||= start !== undefined && distance(start, event) > CLICK_SLACK;
      if (!start || !isDrag) return;
      ghost.style.translate = `${event.x}px ${event.y}px`;
      document.body.append(ghost);
    });
    made.addEventListener('lostpointercapture', () => {
      start = undefined;
      ghost.remove();
    });
    // With the pointer captured, a drop anywhere is a click on the button too.
    made.addEventListener('click', ({ x, y, detail }) =>
      this.add(source, isDrag && detail > 0 ? { x, y } : undefined),
    );
    return made;
  }
}
