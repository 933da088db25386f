import { msg, str } from '@lit/localize';
import type { Grid } from '../../../worker/maze/grid.js';
import { cellName, type Spelt } from '../../i18n/cells.js';
import { wayNameAt } from '../../i18n/words/ways.js';
import type { Mistake } from './quiz.js';

/** What is wrong with a pick, and where the stack or queue says to look. */
export function explain(size: Spelt & Grid, mistake: Mistake, usesStack: boolean): string {
  const [pick, from] = [cellName(size, mistake.pick), cellName(size, mistake.from)];
  const whereToLook = usesStack
    ? mistake.fromIsWaiting
      ? msg(str`The highest cell on the stack with an unmarked neighbour is ${from}.`)
      : msg(str`${from} has been popped and still has a neighbour to push.`)
    : mistake.fromIsWaiting
      ? msg(str`The first cell in line with an unmarked neighbour is ${from}.`)
      : msg(str`${from} has left the queue and still has a neighbour to add.`);
  switch (mistake.kind) {
    case 'block':
      return `${msg(str`${pick} is a block.`)} ${whereToLook}`;
    case 'marked':
      return `${msg(str`${pick} is marked already.`)} ${whereToLook}`;
    case 'out-of-reach':
      return `${msg(str`No passage leads to ${pick} from a waiting cell.`)} ${whereToLook}`;
    case 'elsewhere':
      return `${msg(str`No move leads to ${pick} from ${from}.`)} ${whereToLook}`;
    case 'added':
      return `${msg(str`${pick} has just gone in.`)} ${whereToLook}`;
    case 'turn':
      return `${msg(str`${pick} is a neighbour of ${cellName(size, mistake.via)}, which must wait its turn.`)} ${whereToLook}`;
    case 'order':
      return msg(
        str`The search does work from ${from}, but it tries ${wayNameAt(size, mistake.from, mistake.rightWay)} before ${wayNameAt(size, mistake.from, mistake.pickedWay)}.`,
      );
  }
}
