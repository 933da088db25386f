import type { End, Reply, Stream } from './messages.js';

/** A worker in an endless loop cannot flush later, so writes are sent at once, until so many would swamp the page. */
const PROMPT_WRITES = 5000;
const BATCH_CHARACTERS = 4096;

/** Sends what one run prints to the page, up to its limit. */
export class Printer {
  private readonly waiting = { output: '', errors: '' };
  private writes = 0;
  private hasEnded = false;

  constructor(
    private readonly send: (reply: Reply) => void,
    private room: number,
  ) {}

  get isFlooded(): boolean {
    return this.room < 0;
  }

  write(stream: Stream, text: string): void {
    if (this.hasEnded || this.isFlooded) return;
    this.waiting[stream] += text.slice(0, this.room);
    this.room -= text.length;
    if (++this.writes <= PROMPT_WRITES || this.waiting[stream].length >= BATCH_CHARACTERS) this.flush(stream);
  }

  end(end: End): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.flush('output');
    this.flush('errors');
    this.send({ type: 'end', ...(this.isFlooded ? { ending: 'flooded' } : end) });
  }

  private flush(stream: Stream): void {
    if (this.waiting[stream]) this.send({ type: 'text', stream, text: this.waiting[stream] });
    this.waiting[stream] = '';
  }
}
