import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { cardStyles } from '../../ui/card-styles.js';
import { ClewElement } from '../../ui/element.js';
import '../canvas/figure.js';
import { lessonSteps, practiceRounds } from './lesson.js';

const card = (kind: string, { title, point, link }: ReturnType<typeof lessonSteps>[number], figure = link) =>
  html`<a class="card" href=${link}>
    <clew-figure link=${figure}></clew-figure>
    <small>${kind}</small>
    <h2 class="heading">${title}</h2>
    <p>${point}</p>
  </a>`;

@customElement('clew-learn')
export class LearnView extends ClewElement {
  static override styles = cardStyles;

  protected override render() {
    return html`<div class="page-body stack">
      <div>
        <h1>${msg('Learn to search, one maze at a time')}</h1>
        <p class="lead">
          ${msg('Each card opens in the Lab, where you step through it. Then practise being the algorithm.')}
        </p>
      </div>
      <div class="cards">
        ${lessonSteps().map((step, at) => card(msg(str`Part ${at + 1}`), step))}
        ${practiceRounds().map((round) => card(msg('Practice'), round, `${round.link}&step=${round.step}`))}
      </div>
    </div>`;
  }
}
