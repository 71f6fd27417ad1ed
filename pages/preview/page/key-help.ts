import { element, iconButton } from '../../dom';
import type { InputRouter } from '../model/input-router';
import type { Part } from './controls';

const ICON = 'M1.5 3.5h13v9h-13zM4 6.5h1m2.5 0h1m2.5 0h1M5 9.5h6';

/** A button, and its popover of the active tool's gestures and keys. */
export function keyHelp(input: InputRouter): Part {
  const list = element('div', { id: 'keys', className: 'keys', popover: 'auto' });
  const opener = Object.assign(iconButton(ICON, 'Gestures and keys'), { popoverTargetElement: list });
  let shown = '';
  return {
    element: element('div', {}, opener, list),
    render() {
      const groups = input.keyGroups;
      if (groups[0].heading === shown) return;
      shown = groups[0].heading;
      list.replaceChildren(
        ...groups.flatMap(({ heading, keys }) => [
          element('h2', {}, heading),
          element(
            'dl',
            {},
            ...keys.flatMap(({ does, how }) => [element('dt', {}, does), element('dd', {}, how)]),
          ),
        ]),
      );
    },
  };
}
