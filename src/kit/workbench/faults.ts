/** Why a maze is not perfect, in words and on the maze. Inspect and the editor share it. */
import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Diagnosis } from '../../../worker/inspect/diagnose.js';
import type { Inspection } from '../../../worker/inspect/inspect.js';
import { countDisputedWalls } from '../../../worker/maze/disputes.js';
import { number } from '../../i18n/format.js';
import { FILLED } from '../../playback/board.js';
import type { Highlight, Scene } from '../../render/scene.js';
import type { Findings } from '../../storage/findings.js';

export const MOST_LOOPS_MARKED = 20_000;

export function loopMarks({ loops, loopPassages }: Diagnosis): Highlight[] {
  return Array.from({ length: Math.min(loops, MOST_LOOPS_MARKED) }, (_, loop) => ({
    kind: 'fault',
    cell: loopPassages[2 * loop],
    other: loopPassages[2 * loop + 1],
  }));
}

/** Hatches the sealed areas in a scene's own cells, and numbers them if there are several. */
export function withSealedAreas(scene: Scene, { sealed, sealedAreas }: Diagnosis): Scene {
  if (sealedAreas === 0) return scene;
  for (let cell = 0; cell < sealed.length; cell++) if (sealed[cell]) scene.cells[cell] |= FILLED;
  return sealedAreas > 1 ? { ...scene, text: (cell) => String(sealed[cell] || '') } : scene;
}

export function verdictOf(
  { perfect, loops, regions, shortest }: Inspection,
  findings: Findings | undefined,
  { loopsAreFaults = true } = {},
) {
  const disputed = countDisputedWalls(findings?.faults);
  if (perfect && disputed === 0)
    return html`<strong class="good">${msg('This maze is perfect')}</strong>
      ${msg('Exactly one path joins any two cells.')}`;
  if (!loopsAreFaults && regions === 1 && disputed === 0)
    return html`<strong>${msg(str`Loops: ${number(loops)}`)}</strong>
      ${msg('Every cell can be reached from the start.')}`;
  return html`<strong class="problem">${msg('This maze is not perfect')}</strong>
    ${msg(str`Loops: ${number(loops)}. Sealed areas: ${number(regions - 1)}.`)}
    ${disputed > 0 ? msg(str`Disputed walls: ${number(disputed)}.`) : ''}
    ${shortest === null ? msg('No goal can be reached.') : ''}`;
}
