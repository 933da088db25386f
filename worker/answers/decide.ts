/** The two rounds of judging an answer: how a part is spelt, and which part is meant. */
import { judge, type Proposal } from '../formats/judge.js';
import { MazeError, type Note } from '../maze/errors.js';
import { finding, type DoubtId } from './wording.js';
import { ANSWER_WEIGHTS, type AnswerSigns } from './evidence.js';
import type { Label, Part } from './parts.js';

export type Candidate<Found> = Proposal<keyof typeof ANSWER_WEIGHTS, Found>;

interface Checked {
  verdict: Note;
  notes: Note[];
}

/** A check of one reading of a part. */
export interface PartReading<Check extends Checked = Checked> {
  check: Check;
  /** What its shape says against its being a path, or visits, at all. */
  shape: AnswerSigns;
}

/** The likeliest reading of a part. */
export type Judged<Found extends PartReading> = Found & { doubt: number; part: Part };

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

export const isUnsure = ({ notes }: Checked): boolean => notes.some(({ code }) => code === 'ambiguous');

/** Only the first doubt is told. */
export const unsure = <Check extends Checked>(check: Check, why: DoubtId = 'reading'): Check =>
  isUnsure(check) ? check : { ...check, notes: [finding('ambiguous', { why }), ...check.notes] };

/** The likeliest candidate. It is not sure if one nearly as likely has another verdict. */
export function decide<Found extends { check: Checked }>(
  candidates: Candidate<Found>[],
): (Found & { doubt: number }) | undefined {
  const rivals = judge(candidates, ANSWER_WEIGHTS);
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
export function likeliestPart<Found extends PartReading>(
  parts: Part[],
  wanted: Label,
  judgeAs: (part: Part) => Judged<Found> | undefined,
): Judged<Found> | undefined {
  const candidates = parts.map((part, at): Candidate<{ check: Found['check']; judged: Judged<Found> }> => {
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
  if (!best) return undefined;
  const { judged, check } = best;
  if (passes(check)) return { ...judged, check };
  const isMislabelled = (judged.part.label ?? wanted) !== wanted;
  return {
    ...judged,
    check: isMislabelled ? unsure(check) : judged.part.mayBeCut ? unsure(check, 'cut') : check,
  };
}
