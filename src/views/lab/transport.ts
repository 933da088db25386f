import { msg, str } from '@lit/localize';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { number } from '../../i18n/format.js';
import { SPEEDS, type Settings } from '../../state/settings.js';
import type { Workspace } from '../../state/workspace.js';
import { iconButton, optionsOf, select, valueOf } from '../../ui/controls.js';
import { ClewElement } from '../../ui/element.js';
import { runShortcut } from '../../ui/keys.js';
import { NARROW } from '../../ui/styles.js';

function speedName(speed: Settings['speed']): string {
  if (speed === 'auto') return msg('Auto speed');
  if (speed === 'instant') return msg('Instant');
  return speed === 1 ? msg('1 step/s') : msg(str`${number(speed)} steps/s`);
}

function changeSpeed({ settings }: Workspace, by: number): void {
  const speeds = SPEEDS;
  const now = speeds.indexOf(settings.state.speed === 'auto' ? 10 : settings.state.speed);
  settings.change({ speed: speeds[Math.max(1, Math.min(speeds.length - 1, now + by))] });
}

const shortcuts = (workspace: Workspace) => ({
  ' ': () => workspace.lab.togglePlay(),
  k: () => workspace.lab.togglePlay(),
  ArrowLeft: () => workspace.player.move(-1),
  PageUp: () => workspace.player.move(-1),
  ArrowRight: () => workspace.player.move(1),
  PageDown: () => workspace.player.move(1),
  Home: () => workspace.player.seek(0),
  End: () => workspace.player.seek(Infinity),
  n: () => workspace.player.moveToLandmark(),
  '[': () => changeSpeed(workspace, -1),
  ']': () => changeSpeed(workspace, 1),
});

/** Play, pause, step, scrub and speed. */
@customElement('clew-transport')
export class Transport extends ClewElement {
  static override styles = css`
    [role='group'] {
      display: flex;
      gap: 8px;
      align-items: center;
    }
    input {
      flex: 1;
      min-width: 0;
      margin-inline: 8px !important;
      cursor: pointer;
    }
    .position {
      flex: none;
      min-width: var(--digits, 8rem);
      font-variant-numeric: tabular-nums;
      text-align: end;
    }
    .position.long {
      min-width: 14.5rem;
    }
    .speed {
      flex: none;
      width: 9.5rem;
    }
    @media ${NARROW} {
      .position.long {
        width: 8rem;
        min-width: 0;
        line-height: 1.1;
      }
    }
    @media (max-width: 719px) {
      [role='group'] {
        display: grid;
        grid-template-columns: repeat(5, auto) minmax(0, 1fr);
        gap: 2px 4px;
      }
      input {
        grid-area: 1 / 1 / 2 / 5;
        width: 100%;
        margin: 0 !important;
      }
      .position,
      .position.long {
        grid-area: 1 / 5 / 2 / 7;
        width: auto;
        min-width: 0;
        font-size: 0.75rem;
        line-height: 1.1;
      }
      .speed {
        width: auto;
      }
    }
  `;

  constructor() {
    super();
    this.watch('player', 'lab', 'openMaze', 'settings');
    this.listenToWindow('keydown', (event) => runShortcut(this.workspace, event, shortcuts(this.workspace)));
  }

  /** The slider's own arrow keys would move one cell of a wave, where the buttons move all of it. */
  private onSliderKey(event: KeyboardEvent): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    shortcuts(this.workspace)[event.key]();
  }

  protected override render() {
    const { lab, openMaze, player, settings } = this.workspace;
    const actions = shortcuts(this.workspace);
    const { timeline, playing } = player.state;
    const { position = 0, length = 0 } = timeline ?? {};
    const fixed = { disabled: !timeline?.rewindable };
    const where = lab.state.race
      ? msg(str`Cell ${number(position)} of ${number(length)}`)
      : msg(str`Step ${number(position)} of ${number(length)}`);
    return html`<div role="group" aria-label=${msg('Time')}>
      ${iconButton('back', msg('Step back'), actions.ArrowLeft, fixed)}
      ${iconButton(
        playing ? 'pause' : 'play',
        playing ? msg('Pause') : msg('Play', { desc: 'start the animation' }),
        actions.k,
        {
          look: 'primary',
          disabled: timeline ? !timeline.rewindable : !openMaze.state.maze,
        },
      )}
      ${iconButton('forward', msg('Step forward'), actions.ArrowRight, fixed)}
      ${iconButton('landmark', msg('Next junction, backtrack or wave'), actions.n, fixed)}
      ${iconButton('end', msg('Skip to end'), actions.End, fixed)}
      <input
        type="range"
        aria-label=${msg('Timeline')}
        aria-valuetext=${where}
        ?disabled=${fixed.disabled}
        max=${length}
        .value=${live(String(position))}
        @input=${(event: Event) => player.seek(Number(valueOf(event)))}
        @keydown=${this.onSliderKey}
      />
      <span class="position faint ${length > 99_999 ? 'long' : ''}">${timeline ? where : ''}</span>
      ${select({
        id: 'speed',
        label: msg('Speed'),
        hideLabel: true,
        value: settings.state.speed,
        options: optionsOf(SPEEDS, speedName),
        onChange: (speed) => settings.change({ speed }),
      })}
    </div>`;
  }
}
