/** The two rounds of judging an answer: how a part is spelt, and which part is meant. */
import { judge, type Proposal } from '../../formats/judge.js';
import { MazeError, type Note } from '../../maze/errors.js';
import { finding } from '../wording.js';
import { WEIGHTS, type Signs } from './evidence.js';
import type { Label, Part } from './parts.js';

export type Candidate<Found> = Proposal<keyof typeof WEIGHTS, Found>;

interface Checked {
  verdict: Note;
  notes: Note[];
}

/** A check, with what the choice of a part needs to know about it. */
export interface Judged<Check> {
  check: Check;
  /** What its shape says against its being a path, or visits, at all. */
  shape: Signs;
  doubt: number;
  part: Part;
}

const MOST_RIVALS = 4;
/** Two readings that both fail leave only the blame in doubt, so they have to be this close. */
const CLOSE_IN_BLAME = 0.3;
const PASSES = [
  'path-shortest',
  'path-longer',
  'path-cheapest',
  'path-dearer',
  'no-path-right',
  'visits-valid',
];

export const passes = ({ verdict }: Checked): boolean => PASSES.includes(verdict.code);

export const unsure = <Check extends Checked>(check: Check): Check =>
  check.notes.some(({ code }) => code === 'ambiguous')
    ? check
    : { ...check, notes: [finding('ambiguous', {}), ...check.notes] };

/** The likeliest candidate. It is not sure if one nearly as likely has another verdict. */
export function decide<Found extends { check: Checked }>(
  candidates: Candidate<Found>[],
): (Found & { doubt: number }) | undefined {
  const rivals = judge(candidates, WEIGHTS);
  const best = rivals.shift();
  if (!best) return undefined;
  const { found, doubt } = best;
  if (found instanceof MazeError) throw found;
  const isContested = rivals.slice(0, MOST_RIVALS).some((rival) => {
    if (rival.found instanceof MazeError) return false;
    const [own, other] = [found.check, rival.found.check];
    if (passes(own) || passes(other)) return own.verdict.code !== other.verdict.code;
    return rival.doubt < doubt + CLOSE_IN_BLAME && own.verdict.params.step !== other.verdict.params.step;
  });
  return { ...found, doubt, check: isContested ? unsure(found.check) : found.check };
}

/** Picks the part that is the path, or the visits, by its label and its shape. */
export function likeliestPart<Check extends Checked>(
  parts: Part[],
  wanted: Label,
  judgeAs: (part: Part) => Judged<Check> | undefined,
): Judged<Check> | undefined {
  const candidates = parts.map((part, at): Candidate<{ check: Check; judged: Judged<Check> }> => {
    const { label, form } = part;
    const isListed = form === 'cells' || form === 'moves';
    return {
      against: {
        unlabelled: isListed && !label,
        notListed: !isListed,
        aside: label === 'aside',
        mislabelled: label !== undefined && label !== 'aside' && label !== wanted,
        oneCell: form === 'cells' && part.lists.every(({ numbers, width }) => numbers.length <= width),
        earlier: Math.min(parts.length - 1 - at, 50),
      },
      follow() {
        const judged = judgeAs(part);
        return judged ? [{ against: judged.shape, found: { check: judged.check, judged } }] : [];
      },
    };
  });
  const best = decide(candidates);
  return (
    best && {
      ...best.judged,
      check: best.judged.part.label === 'aside' && !passes(best.check) ? unsure(best.check) : best.check,
    }
  );
}
