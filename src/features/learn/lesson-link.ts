import { html } from 'lit';
import { formatLink, type View } from '../../state/address/link.js';
import type { Workspace } from '../../state/workspace.js';
import type { Lesson } from './lesson.js';

/** A link that runs `go` in this tab, and so keeps the Lab's maze and run. */
export function linkTo(
  view: View,
  topic: string | undefined,
  go: () => void,
  content: unknown,
  look: string,
) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go();
  };
  return html`<a class=${look} href=${formatLink({ view, topic })} @click=${onClick}>${content}</a>`;
}

/** With no lesson, it leads to the index. */
export const lessonLink = ({ app }: Workspace, lesson: Lesson | undefined, content: unknown, look = '') =>
  linkTo('learn', lesson?.id, () => app.go('learn', lesson?.id), content, look);
