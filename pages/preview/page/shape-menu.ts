import { unmetNeed } from '../../../core/actions/action';
import type { ActionGroup } from '../../../core/actions/action';
import { ACTIONS } from '../../../core/actions/actions';
import { button, element, iconButton } from '../../dom';
import { keyLabel, requestAction } from '../model/action-keys';
import type { Session } from '../model/session';
import type { Part, Perform } from './controls';

const ICON = 'M2 14l7.5-7.5M11.5 1.5v2M11.5 7.5v2M14.5 5.5h-1.5M7.5 3l1 1M14 2.5l-1 1';
/** The actions that change the shape. The editor's right-click menu has them all. */
const GROUPS: readonly ActionGroup[] = ['draw', 'orient'];

/** A button of the toolbox, and its menu of actions. */
export function shapeMenu(session: Session, perform: Perform): Part {
  const menu = element('div', { className: 'menu', popover: 'auto', role: 'menu', ariaLabel: 'Shape' });
  const opener = iconButton(ICON, 'Smooth, add a tab and more');
  Object.assign(opener, { popoverTargetElement: menu, ariaHasPopup: 'menu' });
  const items = GROUPS.flatMap((group) => ACTIONS.filter((action) => action.group === group)).map(
    (action) => {
      const run = (): void => {
        menu.hidePopover();
        perform(() => requestAction(session, action));
      };
      const item = Object.assign(button(action.title, run), { role: 'menuitem', ariaLabel: action.title });
      if (action.keys) item.append(element('kbd', {}, keyLabel(action)));
      return { action, item };
    },
  );
  items.forEach(({ action, item }, index) => {
    if (index > 0 && action.group !== items[index - 1].action.group) menu.append(element('hr'));
    menu.append(item);
  });
  items[0].item.autofocus = true;

  menu.addEventListener('beforetoggle', () => {
    menu.style.setProperty('--top', `${opener.getBoundingClientRect().top}px`);
    // An item that cannot run still takes a click, and then says what it needs.
    for (const { action, item } of items) {
      item.classList.toggle('unmet', unmetNeed(action, session.state?.selection.size ?? 0) !== undefined);
    }
  });
  menu.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    const index = items.findIndex(({ item }) => item === document.activeElement);
    items.at((index + (event.key === 'ArrowDown' ? 1 : -1)) % items.length)?.item.focus();
    event.preventDefault();
  });
  return {
    element: element('div', {}, opener, menu),
    render: () => opener.toggleAttribute('disabled', !session.showsSelection),
  };
}
