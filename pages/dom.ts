/** Builds the page's elements. Text only ever enters as text, never as markup. */

type Child = Node | string;

export const CLOSE_ICON = 'M3.5 3.5l9 9m0-9l-9 9';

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

/** `icon` is a path of strokes on a 16 × 16 grid. */
export function iconButton(icon: string, label: string, onClick?: () => void): HTMLButtonElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', icon);
  const made = Object.assign(button('', onClick, 'icon'), { title: label, ariaLabel: label });
  made.append(svg);
  return made;
}

export function group(ariaLabel: string, className: string, ...children: Child[]): HTMLElement {
  return element('div', { role: 'group', ariaLabel, className }, ...children);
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
