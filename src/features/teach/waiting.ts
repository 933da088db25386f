/** Hand-ins for an assignment that is not kept here, and the link that brings it back. */
import { assignmentIn, type Assignment } from '../../../worker/exercises/assignment.js';
import type { Found } from '../../../worker/exercises/unpack.js';
import { pageError } from '../../i18n/words/problems.js';
import { damaged } from '../../state/address/link.js';
import { Store } from '../../state/store.js';

interface Drop {
  found: readonly Found[];
  /** The folder that was open, and so lists these files as skipped. */
  listedIn?: string;
}

const handInsOf = (found: readonly Found[]) =>
  found.flatMap((entry) => ('handIn' in entry ? [entry.handIn] : []));

/** The files that wait for their assignment's link, until the tab closes. */
export class Waiting extends Store<{ drops: readonly Drop[] }> {
  constructor() {
    super({ drops: [] });
  }

  get count(): number {
    return new Set(
      this.state.drops.flatMap(({ found }) => handInsOf(found).map((one) => JSON.stringify(one))),
    ).size;
  }

  add(found: readonly Found[], listedIn: string | undefined): void {
    if (handInsOf(found).length > 0) this.set({ drops: [...this.state.drops, { found, listedIn }] });
  }

  /** The drops that hold a hand-in for this assignment. Their hand-ins for other assignments go on waiting. */
  take(assignment: string): Drop[] {
    const { drops } = this.state;
    const taken = drops.filter(({ found }) => handInsOf(found).some((one) => one.assignment === assignment));
    this.set({ drops: drops.filter((drop) => !taken.includes(drop)) });
    for (const { found, listedIn } of taken)
      this.add(
        found.filter((entry) => 'problem' in entry || entry.handIn.assignment !== assignment),
        listedIn,
      );
    return taken;
  }

  forget(): void {
    this.set({ drops: [] });
  }
}

/** The assignment of a students' link in some text, if there is such a link. Throws if the link cannot be read. */
export function linkedAssignment(text: string): Assignment | undefined {
  // A mail program may wrap the link in another, or write its tildes as %7E.
  const plain = text.replace(/%(?:25)?([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const value = /[#&]assignment=([\w.~-]*)/.exec(plain.replaceAll('&amp;', '&'))?.[1];
  if (value === undefined) return undefined;
  const assignment = assignmentIn(value);
  if (typeof assignment === 'object') return assignment;
  throw assignment === 'newer' ? pageError('link-newer', { word: 'assignment' }) : damaged('assignment');
}
