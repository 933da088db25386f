/** What the page and a sandboxed worker say to each other. */
import type { Execution, Limits } from '../../worker/programs/protocol.js';

export const PROGRAM_LANGUAGES = ['python', 'javascript'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

export type Stream = 'output' | 'errors';
export type End = Pick<Execution, 'ending' | 'line'>;

export interface RunRequest {
  input: string;
  limits: Limits;
}

export type Reply =
  { type: 'ready' } | { type: 'text'; stream: Stream; text: string } | ({ type: 'end' } & End);

/** In a worker: the port to the page, which the frame hands over as its first message. */
export const portToPage = (): Promise<MessagePort> =>
  new Promise((resolve) => addEventListener('message', ({ ports }) => resolve(ports[0]), { once: true }));
