/** Builds the page's elements. Text only ever enters as text, never as markup. */

type Child = Node | string;

/** Strokes on a 16 × 16 grid. */
const ICONS = {
  pen: 'M2.5 13.5l1-3.5L11 2.5 13.5 5 6 12.5zM9.5 4L12 6.5',
  picture: 'M1.5 2.5h13v11h-13zM1.5 11.5l4-4 3.5 3.5 2-2 3.5 3.5M10.5 5.5h1',
  magnet: 'M2.5 2.5h3.5V8a2 2 0 0 0 4 0V2.5h3.5V8a5.5 5.5 0 0 1-11 0zM2.5 5.5H6M10 5.5h3.5',
  minus: 'M3 8.5h11',
  plus: 'M3 8.5h11M8.5 3v11',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  keyboard: 'M1.5 3.5h13v9h-13zM4 6.5h1m2.5 0h1m2.5 0h1M5 9.5h6',
  close: 'M3.5 3.5l9 9m0-9l-9 9',
};

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML'>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(text: string, onClick?: () => void, className = ''): HTMLButtonElement {
  const made = element('button', { type: 'button', className }, text);
  if (onClick) made.addEventListener('click', onClick);
  return made;
}

export function iconButton(icon: keyof typeof ICONS, label: string, onClick?: () => void): HTMLButtonElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', ICONS[icon]);
  const made = Object.assign(button('', onClick, 'icon'), { title: label, ariaLabel: label });
  made.append(svg);
  return made;
}

/** Leaves unchanged text alone, which spares a layout and a screen reader's repeating it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setHidden(target: HTMLElement, hidden: boolean): void {
  target.toggleAttribute('hidden', hidden);
}

export function setPressed(target: HTMLElement, pressed: boolean): void {
  if (target.ariaPressed !== String(pressed)) target.ariaPressed = String(pressed);
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // In memory, not on the graphics card: whole frames of pixels pass through it.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This window cannot draw on a canvas.');
  return context;
}
