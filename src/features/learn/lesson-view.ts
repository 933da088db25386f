import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatLink, type Link } from '../../state/address/link.js';
import { CheckTab, type CheckSearch } from '../../state/check-tab.js';
import { linkToMaze } from '../../state/address/sharing.js';
import type { Workspace } from '../../state/workspace.js';
import { ClewElement } from '../../ui/element.js';
import { icon } from '../../ui/icons.js';
import { ViewTask } from '../../ui/task.js';
import { mazeOfFigure } from '../../kit/figure/figure.js';
import { lessonLink, linkTo } from './lesson-link.js';
import type { Figure } from '../../kit/figure/figure.js';
import type { Lesson } from './lesson.js';
import { LESSONS } from './lessons/all.js';
import { FinishedLessons } from './progress.js';
import './section-view.js';

async function linkToFigure(workspace: Workspace, figure: Figure, signal: AbortSignal): Promise<Link> {
  const { run, overlays = [] } = figure;
  return {
    ...(await linkToMaze(workspace, await mazeOfFigure(workspace, figure, signal), signal)),
    ...(typeof run === 'object' && run),
    step: run && 0,
    overlays: ['labels', ...overlays],
  };
}

@customElement('clew-lesson')
export class LessonView extends ClewElement {
  static override styles = css`
    .page-body {
      max-width: 74rem;
    }
    footer {
      padding-block: var(--space-4);
      border-top: 1px solid var(--rule);
    }
    footer .onward {
      margin-inline-start: auto;
    }
  `;

  /** It is set once. */
  @property({ attribute: false }) lesson!: Lesson;

  private readonly link = new ViewTask(
    this,
    () => [this.lesson.cover],
    ([cover], signal) => linkToFigure(this.workspace, cover, signal),
  );

  constructor() {
    super();
    this.watch(FinishedLessons);
  }

  private write(search: CheckSearch): void {
    this.workspace.part(CheckTab).change({ tab: 'run', search });
    this.workspace.app.go('check');
  }

  private footer(isDone: boolean) {
    const { lesson, workspace } = this;
    const { hasPractice, program } = lesson;
    const link = this.link.value;
    const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
    const onward = next ? msg(str`Next: ${next.title()}`) : msg('Back to the lessons');
    const practice = formatLink({ ...link, step: undefined, overlays: undefined, view: 'practice' });
    return html`<footer class="row">
      ${link && html`<a class="button" href=${formatLink(link)}>${icon('lab')}${msg('Explore it in the Lab')}</a>`}
      ${link && hasPractice ? html`<a class="button" href=${practice}>${msg('Practise it by hand')}</a>` : nothing}
      ${program && linkTo('check', undefined, () => this.write(program), html`${icon('check')}${msg('Write it yourself')}`, 'button')}
      ${lessonLink(workspace, next, html`${onward}${icon('right')}`, `button onward ${isDone ? 'primary' : ''}`)}
    </footer>`;
  }

  protected override render() {
    const { lesson, workspace } = this;
    const progress = workspace.part(FinishedLessons);
    const isDone = progress.state[lesson.id];
    return html`<div class="page-body stack">
      <div class="stack">
        <p class="faint">
          ${lessonLink(workspace, undefined, msg('All lessons'))} ·
          ${msg(str`Lesson ${LESSONS.indexOf(lesson) + 1}`)}
          ${isDone ? html`· <strong class="good">${msg('Done', { id: 'lesson-done', desc: 'a lesson that has been finished' })}</strong>` : nothing}
        </p>
        <h1>${lesson.title()}</h1>
        <p class="lead">${lesson.point()}</p>
      </div>
      ${progress
        .exercisesOf(lesson)
        .map(
          (exercise, at) =>
            html`<clew-lesson-section
              .exercise=${exercise}
              .heading=${lesson.sections.at(at)?.heading() ?? msg('Your task')}
            ></clew-lesson-section>`,
        )}
      ${this.footer(isDone)}
    </div>`;
  }
}
