import type { Point } from '../render/points.js';
import type { Workspace } from '../state/workspace.js';

/** Each arrow key's direction on the screen. */
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** Whether an event comes from a place where the user types. */
export const isTyping = (event: Event): boolean =>
  originMatches(
    event,
    'textarea, [contenteditable], [contenteditable] *, input:not([type=checkbox], [type=range], [type=file])',
  );

function originMatches(event: Event, selector: string): boolean {
  const [origin] = event.composedPath();
  return origin instanceof Element && origin.matches(selector);
}

/** Someone who tabbed to a control means to use it. After a click, the focus is only where it was left. */
let isFocusByPointer = false;

export function followFocus(): void {
  addEventListener('pointerdown', () => (isFocusByPointer = true), { capture: true });
  addEventListener('keydown', ({ key }) => (isFocusByPointer &&= key !== 'Tab'), { capture: true });
}

/** The controls that have their own use for a key. */
function ownersOf(key: string): string | undefined {
  if (key === ' ' || key === 'Enter') return 'button, a, summary, select, input:not([type=range])';
  return key.length === 1
    ? undefined
    : /Left|Right/.test(key)
      ? 'input[type=range]'
      : 'input[type=range], select';
}

/** Whether a key is free to be a shortcut: not meant for the control that has the focus, a dialog or the browser. */
function isShortcut({ dialogs, isInUse, settings }: Workspace, event: KeyboardEvent): boolean {
  const { key } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (dialogs.state.shown || isInUse?.() === false) return false;
  // A clicker sends these, and must work wherever the focus was left.
  if (key === 'PageUp' || key === 'PageDown') return !originMatches(event, 'textarea');
  if (key === 'Escape') return true;
  if (isTyping(event) || (/^\S$/.test(key) && !settings.state.letterKeys)) return false;
  const owners = ownersOf(key);
  return !owners || isFocusByPointer || !originMatches(event, owners);
}

/**
 * Runs the action for a key, if there is one and the key is free. Letters are given in lower case.
 * A shared key stays free, so that both panes of a race answer to it.
 */
export function runShortcut(
  workspace: Workspace,
  event: KeyboardEvent,
  actions: Partial<Record<string, () => unknown>>,
  { shared = false } = {},
): void {
  const key =
    event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
  const action = actions[key];
  if (!action || !isShortcut(workspace, event)) return;
  if (!shared) event.preventDefault();
  // Firefox would press the button too, when the key comes up.
  const [origin] = event.composedPath();
  if (key === ' ' && origin instanceof HTMLElement && origin.matches('button, summary, input')) origin.blur();
  action();
}
