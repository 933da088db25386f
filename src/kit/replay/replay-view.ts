import { msg, str } from '@lit/localize';
import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Coordinates } from '../../../worker/maze/coordinates.js';
import type { Maze } from '../../../worker/maze/maze.js';
import type { RecordedSearch } from '../../../worker/referee/recording.js';
import type { Replay } from '../../../worker/referee/replay.js';
import { aboutSolver, settled } from '../../../worker/solvers/rules.js';
import { number } from '../../i18n/format.js';
import { searchNames } from '../../../worker/answers/wording.js';
import { Cursor } from '../../playback/cursor.js';
import { Recording } from '../../playback/recording.js';
import { ReplayTimeline } from '../../playback/replay-timeline.js';
import { Player } from '../../state/player.js';
import type { SearchRun } from '../../state/run.js';
import { ClewElement } from '../../ui/element.js';
import { NARROW } from '../../ui/styles.js';
import type { LegendEntry } from '../canvas/legend.js';
import '../canvas/stage.js';
import '../run/structure-panel.js';
import '../run/transport.js';
import { replayScene } from './replay-scene.js';
import type { SourceFile, Trace } from '../../../worker/programs/protocol.js';
import { tracedFrontier, tracedStyles } from './traced-frontier.js';

export interface Shown {
  maze: Maze;
  replay: Replay;
  coordinates?: Coordinates;
  /** Only the correct run is shown. */
  isAlone?: boolean;
  /** The student's run goes line by line, through these files. */
  traced?: { trace: Trace; files: readonly SourceFile[] };
}

/** It leaves the Lab's run where it is. */
class ReplayPlayer extends Player {}

function runOf({ maze, coordinates }: Shown, lane: RecordedSearch): SearchRun {
  const rules = settled(lane.rules);
  const recording = new Recording(aboutSolver(rules), { ...maze, diagonals: rules.diagonals, coordinates });
  recording.append(lane.batch);
  recording.complete = true;
  return { kind: 'search', algorithm: rules.algorithm, rules, maze, cursor: new Cursor(recording, true) };
}

/** A student's run beside the nearest correct one, on one timeline. It waits where they part. Emits `line-reached`. */
@customElement('clew-replay')
export class ReplayView extends ClewElement {
  static override styles = [
    tracedStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        min-height: 0;
      }
      .pane {
        display: grid;
        grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
        gap: var(--space-1);
        min-height: 0;
      }
      .card-top small {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .card-top > h2 {
        margin-inline-end: 0;
        white-space: nowrap;
      }
      clew-transport {
        padding: 2px var(--space-2);
        border: 1px solid var(--rule);
        border-radius: var(--card-radius);
        background: var(--surface);
      }
      @media ${NARROW} {
        clew-stage {
          --narrow-height: min(32rem, 140vw);
          --bar-height: auto;
        }
        clew-transport {
          position: sticky;
          bottom: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) shown!: Shown;
  /** Whose run it is. By default, the user's own. */
  @property() owner = '';
  private runs: SearchRun[] = [];
  private timeline!: ReplayTimeline;

  constructor() {
    super();
    this.watch(ReplayPlayer);
    this.whileConnected(() => () => this.player.pause());
  }

  private get player(): Player {
    return this.workspace.part(ReplayPlayer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('shown')) return;
    const { shown, player } = this;
    this.runs = shown.replay.lanes.map((lane) => runOf(shown, lane));
    this.timeline = new ReplayTimeline(
      shown.replay,
      this.runs.map(({ cursor }) => cursor),
      () => player.pause(),
      shown.traced?.trace,
    );
    player.load(this.timeline, this.timeline.parting ?? Infinity);
    player.catchUp();
  }

  protected override updated(): void {
    const { moment, pathCells } = this.timeline;
    this.emit('line-reached', pathCells > 0 ? undefined : moment);
  }

  private remarkOn(lane: number): string {
    const { lanes, parting } = this.shown.replay;
    const line =
      parting?.in === 'visits' && this.shown.traced?.trace.moments.at(this.timeline.parting ?? 0)?.line;
    if (line && lane === 0)
      return lanes[0].visits.length > parting.after
        ? msg(str`It picks a wrong cell on line ${line}`)
        : msg(str`It stops after line ${line}`);
    const isBlank = lanes[0].visits.length + lanes[0].path.length === 0;
    if (!parting) return lane === 0 || this.shown.isAlone || isBlank ? '' : msg('They never part');
    const after = number(parting.after);
    if (lane === 1)
      return parting.in === 'path'
        ? parting.after === 0
          ? ''
          : msg(str`The paths part after cell ${after}`)
        : msg(str`They part after visit ${after}`);
    const cells = lanes[0][parting.in];
    if (cells.length > parting.after) return '';
    return parting.in === 'visits'
      ? msg('It stops there')
      : cells.length === 0
        ? msg('No path printed')
        : msg('It ends there');
  }

  private pane(run: SearchRun, lane: number) {
    const { timeline } = this;
    const { replay, traced } = this.shown;
    const hasVisits = replay.lanes[0].visits.length > 0;
    const search = (hasVisits && !traced) || replay.isDemanded ? searchNames[run.algorithm]?.() : undefined;
    const title =
      lane === 0
        ? this.owner || msg('Yours')
        : search
          ? msg(str`A correct ${search}`)
          : msg('A correct answer');
    return html`<div class="pane">
      <div class="card-top">
        <h2 class="heading">${title}</h2>
        <small>${this.remarkOn(lane)}</small>
      </div>
      <clew-canvas .scene=${() => replayScene(replay, timeline, run, lane)}></clew-canvas>
      ${lane === 0 && traced && timeline.moment ? tracedFrontier(this.shown, traced, timeline.moment) : hasVisits ? html`<clew-structure compact .run=${run} .position=${timeline.position}></clew-structure>` : nothing}
    </div>`;
  }

  private legend(): LegendEntry[] {
    const { lanes, parting } = this.shown.replay;
    const hasVisits = lanes[0].visits.length > 0;
    const entries: [unknown, LegendEntry][] = [
      [hasVisits, ['done', msg('Visited')]],
      [hasVisits, ['frontier', msg('Waiting')]],
      [lanes.some(({ path }) => path.length > 0), ['thread', msg('Path')]],
      [parting, ['fault', msg('First wrong step')]],
      [parting, ['outline', msg('Expected')]],
    ];
    return entries.filter(([isShown]) => isShown).map(([, entry]) => entry);
  }

  protected override render() {
    return html`<clew-stage .legend=${this.legend()}
        >${this.runs.map((run, lane) => (lane === 0 && this.shown.isAlone ? nothing : this.pane(run, lane)))}</clew-stage
      >
      <clew-transport .own=${this.player}></clew-transport>`;
  }
}
