import { boundingBox } from '../../../core/geometry/polygon';
import type { Box, Points } from '../../../core/geometry/polygon';
import { joinPoints } from '../../../core/geometry/runs';
import { group, iconButton, setHidden, setPressed } from '../../dom';
import type { ModeHost } from '../model/mode';
import type { Part } from '../page/controls';
import type { Tracing } from './tracing';

/** The side of the grid on which `iconButton` draws. */
const GRID = 16;

/** A thumbnail of each candidate outline. A click takes one. */
export function candidatesPart(tracing: Tracing, host: ModeHost): Part {
  const element = group('Outlines to choose from', 'candidates');
  let shown = '';
  const thumbnail = (label: string, path: string, index: number): HTMLElement => {
    // The marks corrected another outline, and would make this one differ from its thumbnail.
    const change = { candidate: index + 1, keep: undefined, drop: undefined };
    const button = iconButton(path, label, () => tracing.commit(change));
    button.append(label);
    button.addEventListener('pointerenter', () => tracing.hover(change));
    button.addEventListener('pointerleave', () => tracing.hover());
    return button;
  };
  const render = (): void => {
    const candidates = tracing.state?.candidates ?? [];
    setHidden(element, candidates.length === 0);
    const box = boundingBox(joinPoints(candidates.map(({ outline }) => outline)));
    const paths = candidates.map(({ outline }) => pathIn(box, outline));
    // Buttons that stay the same keep the keyboard's focus.
    if (shown !== paths.join())
      element.replaceChildren(...candidates.map(({ label }, i) => thumbnail(label, paths[i], i)));
    shown = paths.join();
    for (const [index, button] of [...element.querySelectorAll('button')].entries()) {
      setPressed(button, index + 1 === (tracing.settings.candidate ?? 1));
      button.disabled = host.readOnly;
    }
  };
  return { element, render };
}

/** All thumbnails show the same box, so that their sizes and places can be compared. */
function pathIn({ left, top, right, bottom }: Box, outline: Points): string {
  const scale = GRID / Math.max(right - left, bottom - top);
  const centre = [(left + right) / 2, (top + bottom) / 2];
  return `M${Array.from(outline, (value, i) => (GRID / 2 + (value - centre[i % 2]) * scale).toFixed(2)).join(' ')}Z`;
}
