import { msg, str } from '@lit/localize';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { SearchResult } from '../../../worker/service.js';
import { records } from '../../../worker/steps/about.js';
import { FILL, RESTART } from '../../../worker/steps/step.js';
import { amount, dimensions, number } from '../../i18n/format.js';
import { resultHeadline, whyItCircles } from '../../i18n/words/results.js';
import { type Run, type SearchRun } from '../../state/run.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';
import { entryText, showsDirections } from './entry-text.js';
import { laneName, sentenceOf, wordsOf } from './words-of.js';

function courseCount(
  { rules, cursor }: SearchRun,
  { takenCount, outcome }: SearchResult,
): string | undefined {
  if (rules.algorithm === 'iddfs')
    return msg(
      str`Rounds: ${number(cursor.board.count(RESTART) + 1)}. Cells marked in the last: ${number(cursor.board.marked)}.`,
    );
  if (rules.textbook === 'cs50') return msg(str`States explored: ${number(takenCount)}.`);
  const tookGoal = outcome === 'solved' && rules.stop === 'taken';
  return rules.textbook === 'cs188' && takenCount > 0
    ? msg(str`Nodes expanded: ${number(takenCount - Number(tookGoal))}.`)
    : undefined;
}

/** Some exercises count the start's own cost too. */
function costText({ maze, rules }: SearchRun, { outcome, cost }: SearchResult): string {
  if (outcome !== 'solved' || (!maze.costs && rules.diagonals === 'none')) return '';
  return maze.costs
    ? msg(str`Cost: ${amount(cost)}, or ${amount(cost + maze.costs[maze.start])} with A’s own.`)
    : msg(str`Cost: ${amount(cost)}.`);
}

function searchResult(run: SearchRun) {
  const { result, cursor } = run;
  if (!result) return undefined;
  const name = wordsOf(run).name;
  const more =
    result.outcome === 'circling'
      ? whyItCircles(result)
      : records(cursor.recording.about, FILL)
        ? msg(str`${name}. Cells filled: ${number(result.visitedCount)}.`)
        : msg(str`${name}. Cells marked: ${number(cursor.board.marked)}.`);
  const path = Array.from(
    showsDirections(run) && result.path.length <= 400 ? result.path : [],
    (cell, at) => `(${entryText(run, cell, result.path.at(at + 1))})`,
  );
  return html`<strong>${resultHeadline(result)}</strong>
    <span>${costText(run, result)} ${courseCount(run, result) ?? more}</span>
    ${path.length > 0 ? html`<code tabindex="0">${path.join(' ')}</code><small>${msg('d counts the directions in the order tried, from 1.')}</small>` : ''}`;
}

function raceState(runs: readonly Run[]) {
  return runs.map((run) => {
    const state =
      run.kind === 'search' && run.cursor.atEnd && run.result
        ? html`<strong>${resultHeadline(run.result)}</strong
            ><span>${costText(run, run.result)} ${courseCount(run, run.result)}</span>`
        : sentenceOf(run);
    return html`<span class="lane"><span class="faint">${laneName(run, runs)}</span> ${state}</span> `;
  });
}

/** One sentence on what just happened, the result at the end, and the progress of long work. */
@customElement('clew-now')
export class Now extends ClewElement {
  static override styles = css`
    .card {
      display: grid;
      align-content: center;
      min-height: var(--now-height, 4.7em);
      padding-block: 6px;
    }
    @media ${NARROW} {
      .card {
        min-height: 3.6em;
        padding: 2px 10px;
        font-size: var(--text-2);
        --text-4: 1em;
      }
    }
    strong {
      font: 600 max(1.15em, var(--text-4)) / 1.3 var(--serif);
    }
    strong,
    .lane > .faint {
      display: block;
    }
    code {
      display: block;
      max-height: 11.2em;
      overflow: auto;
      font-size: var(--text-1);
    }
    strong + span {
      font-size: 0.875em;
    }
    .lane {
      display: block;
      min-height: 4.1em;
    }
    .lane > .faint {
      font-size: 0.87em;
    }
  `;

  constructor() {
    super();
    this.watch('lab', 'player', 'openMaze', 'navigation');
  }

  private message() {
    const { lab, navigation, openMaze } = this.workspace;
    const { runs } = lab.state;
    const { maze } = openMaze.state;
    const run = runs.at(0);
    if (runs.length > 1) return raceState(runs);
    if (run && !run.cursor.atEnd)
      return sentenceOf(run) ?? (run.cursor.position === 0 ? msg('Nothing has happened yet.') : '');
    if (run?.kind === 'search') return searchResult(run);
    if (!maze)
      return navigation.state.following
        ? msg('Opening the maze…')
        : msg('No maze is open. Press Generate, or Open.');
    return html`<strong>${msg(str`A ${dimensions(maze)} maze is ready`)}</strong>
      <span>${msg('Solve finds the way from A to B.')}</span>`;
  }

  protected override render() {
    const { lab, player } = this.workspace;
    const { runs, working } = lab.state;
    const run = runs.at(0);
    const message = this.message();
    // A screen reader hears single steps and the result, but not every step that flies past in play.
    const quiet = player.state.playing || working !== false;
    return html`<div class="card">
      <p ?hidden=${!quiet}>${quiet ? message : ''}</p>
      <p role="status">
        ${quiet ? '' : message}
        ${run?.cursor.recording.rewindable === false ? html`<small>${msg('This run is too long to keep, so it cannot be rewound.')}</small>` : ''}
      </p>
    </div>`;
  }
}
