import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { cardStyles } from '../../ui/card-styles.js';
import { button } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { icon } from '../../ui/icons.js';
import './homework-list.js';
import '../../kit/figure/still-figure.js';
import { lessonLink } from './lesson-link.js';
import './lesson-view.js';
import type { Lesson } from './lesson.js';
import { LESSONS } from './lessons/all.js';
import { FinishedLessons } from './progress.js';

/** The index of lessons, or the one that the address names. */
@customElement('clew-learn')
export class LearnView extends ClewElement {
  static override styles = [
    cardStyles,
    css`
      .top {
        outline: none !important;
      }
      clew-figure {
        --figure-shape: 16 / 9.5;
      }
      .cards > .next {
        border-color: var(--ink);
        box-shadow: 0 0 0 1px var(--ink);
      }
      .done {
        padding: 1px 9px;
        border-radius: 1em;
        background: var(--good-wash);
        font-size: var(--text-2);
      }
    `,
  ];

  private shownTopic: string | undefined;

  constructor() {
    super();
    this.watch('app', FinishedLessons);
  }

  /** Another lesson is another page, which begins at its top. */
  protected override updated(): void {
    const { topic } = this.workspace.app.state;
    if (topic === this.shownTopic) return;
    this.shownTopic = topic;
    this.renderRoot.querySelector<HTMLElement>('.top')?.focus({ preventScroll: true });
    this.scrollIntoView();
  }

  private reset(): void {
    const progress = this.workspace.part(FinishedLessons);
    const before = progress.state;
    progress.reset();
    this.workspace.notices.show({
      topic: 'lessons',
      text: () => msg('Your progress is reset.'),
      action: { label: () => msg('Undo'), run: () => progress.change(before) },
    });
  }

  private card(lesson: Lesson, at: number) {
    const progress = this.workspace.part(FinishedLessons);
    const content = html`<clew-figure .figure=${lesson.cover}></clew-figure>
      <div class="card-top">
        <small>${msg(str`Lesson ${at + 1}`)}</small>
        ${progress.state[lesson.id] ? html`<strong class="done good">${msg('Done', { id: 'lesson-done', desc: 'a lesson that has been finished' })}</strong>` : nothing}
      </div>
      <h2 class="heading">${lesson.title()}</h2>
      <p>${lesson.point()}</p>`;
    return lessonLink(this.workspace, lesson, content, `card ${lesson === progress.next ? 'next' : ''}`);
  }

  private index(isLost: boolean) {
    const { next, state } = this.workspace.part(FinishedLessons);
    const hasBegun = Object.values(state).includes(true);
    const onward =
      next && (hasBegun ? msg(str`Continue: ${next.title()}`) : msg(str`Begin: ${next.title()}`));
    return html`<div class="page-body stack">
      <div class="row intro">
        <div>
          <h1>${msg('Learn to search, one maze at a time')}</h1>
          <p class="lead">${msg('Lessons of about five minutes. You predict, then the maze shows you.')}</p>
        </div>
        <div class="row">
          ${hasBegun ? button(msg('Reset progress'), () => this.reset(), { look: 'quiet' }) : nothing}
          ${next ? lessonLink(this.workspace, next, html`${onward}${icon('right')}`, 'button primary') : html`<strong class="good">${msg('You have done every lesson.')}</strong>`}
        </div>
      </div>
      ${isLost ? html`<p role="status" class="problem">${msg('This link names a lesson that Clew does not have. Choose one of these.')}</p>` : nothing}
      <clew-homework-list></clew-homework-list>
      <div class="cards">${LESSONS.map((lesson, at) => this.card(lesson, at))}</div>
    </div>`;
  }

  protected override render() {
    const { topic } = this.workspace.app.state;
    const lesson = LESSONS.find(({ id }) => id === topic);
    return html`<div class="top" tabindex="-1">
      ${lesson ? keyed(lesson, html`<clew-lesson .lesson=${lesson}></clew-lesson>`) : this.index(Boolean(topic))}
    </div>`;
  }
}
