import { Store } from './store.js';

/** Work that may take long. */
export interface Job {
  label: () => string;
  /** How much is done, from 0 to 1. */
  share: number | undefined;
  cancel: () => unknown;
}

export type ProgressListener = (share: number) => void;

/** Work that ends sooner than this is not worth a progress bar. */
const QUIET_MILLISECONDS = 300;

export class Jobs extends Store<{ list: readonly Job[] }> {
  constructor() {
    super({ list: [] });
  }

  /** Shows the progress of some work, with a way to cancel it, until it ends. */
  async run<T>(about: Omit<Job, 'share'>, work: (progress: ProgressListener) => Promise<T>): Promise<T> {
    const job: Job = { ...about, share: undefined };
    const timer = setTimeout(() => this.set({ list: [...this.state.list, job] }), QUIET_MILLISECONDS);
    try {
      return await work((share) => {
        job.share = share;
        if (this.state.list.includes(job)) this.set();
      });
    } finally {
      clearTimeout(timer);
      this.set({ list: this.state.list.filter((other) => other !== job) });
    }
  }
}
