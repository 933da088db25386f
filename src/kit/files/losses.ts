import { msg, str } from '@lit/localize';
import type { Losses } from '../../../worker/round-trip.js';
import { dimensions, listOf, number } from '../../i18n/format.js';
import type { Findings } from '../../storage/findings.js';

/** What a file said besides its maze, which only the library and its backups keep. */
export const lostFindings = (findings: Findings | undefined): string[] =>
  [
    Boolean(findings?.faults.length) && msg('the faults found in its file'),
    Boolean(findings?.pathCells.length) && msg('the path that was in its file'),
    Boolean(findings?.endpointsAssumed) && msg('that its endpoints were assumed'),
  ].filter((loss) => loss !== false);

/** What opening an exported file again will not give back. */
export function lossesText(
  { size, blocks, endpoints, costs, name, building }: Losses,
  findings?: Findings,
): string {
  const lost = [
    endpoints && msg('the endpoints'),
    costs && msg('the costs'),
    name && msg('the name'),
    building && msg('how it was built'),
    ...lostFindings(findings && { ...findings, endpointsAssumed: findings.endpointsAssumed && !endpoints }),
  ].filter((loss) => loss !== false);
  const changes = [
    size && msg(str`It comes back as ${dimensions(size)} tiles.`),
    blocks > 0 && msg(str`Blocks come back as sealed cells: ${number(blocks)}.`),
    lost.length > 0 && msg(str`It loses: ${listOf(lost)}.`),
  ].filter(Boolean);
  return changes.length > 0 ? changes.join(' ') : msg('Keeps everything.');
}
