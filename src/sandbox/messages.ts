/** What the page and a sandboxed worker say to each other. */
import type { Execution, Limits, SourceFile } from '../../worker/programs/protocol.js';

export const PROGRAM_LANGUAGES = ['python', 'javascript', 'c', 'cpp'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

export type Stream = 'output' | 'errors';
export type Place = Pick<Execution, 'file' | 'line'>;
export type End = Pick<Execution, 'ending' | 'line' | 'file' | 'lacked' | 'trace'> & {
  /** Where in its WebAssembly a compiled program crashed, the innermost call first. */
  addresses?: number[];
};

export interface RunRequest {
  /** On standard input, and in the maze's file. */
  input: string;
  limits: Limits;
  /** In its folder. Of an interpreted program, the first is run. */
  files: readonly SourceFile[];
  /** Its arguments. */
  words: readonly string[];
}

export type Reply =
  | { type: 'ready'; answer?: unknown }
  | { type: 'text'; stream: Stream; text: string }
  | ({ type: 'end' } & End);

/** In a worker: the port to the page, which the frame hands over as its first message. */
export const portToPage = (): Promise<MessagePort> =>
  new Promise((resolve) => addEventListener('message', ({ ports }) => resolve(ports[0]), { once: true }));

/** How each browser says that its own stack is full. */
export const isStackFull = (error: unknown): boolean => /call stack|too much recursion/i.test(String(error));
