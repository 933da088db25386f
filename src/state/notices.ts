import { wasAborted } from '../engine/engine.js';
import { problemText } from '../i18n/words/problems.js';
import { Store } from './store.js';

/** Texts are functions, so that they follow a change of language. */
export interface Notice {
  /** A new notice replaces the one on the same topic. */
  topic: string;
  text: () => string;
  isProblem?: boolean;
  action?: { label: () => string; run: () => unknown };
}

/** Good news leaves by itself. A problem, or anything with a button, waits to be dismissed. */
const NEWS_MILLISECONDS = 8000;

export class Notices extends Store<{ list: readonly Notice[] }> {
  constructor() {
    super({ list: [] });
  }

  isShowing(topic: string): boolean {
    return this.state.list.some((notice) => notice.topic === topic);
  }

  show(notice: Notice): void {
    this.set({ list: [...this.state.list.filter(({ topic }) => topic !== notice.topic), notice] });
    if (notice.isProblem || notice.action) return;
    setTimeout(
      () => this.set({ list: this.state.list.filter((shown) => shown !== notice) }),
      NEWS_MILLISECONDS,
    );
  }

  /** Tells the user what went wrong. Work that was cancelled did not go wrong. */
  report(error: unknown, topic = 'problem'): void {
    if (!wasAborted(error)) this.show({ topic, text: () => problemText(error), isProblem: true });
  }

  dismiss(...topics: string[]): void {
    this.set({ list: this.state.list.filter(({ topic }) => !topics.includes(topic)) });
  }

  /** The user has gone on to something else, so what went wrong before is over. */
  moveOn(): void {
    this.dismiss('problem', 'link');
  }

  /** Lets something that the user asked for run on, and reports it if it fails. */
  attempt(work: Promise<unknown>): void {
    this.dismiss('problem');
    this.inBackground(work);
  }

  /** The same for work that nobody asked for, which ends no earlier problem. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.report(error));
  }
}
