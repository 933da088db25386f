import type { Walled } from './walls.js';

/** Two independent 32-bit hashes: enough to tell a class's mazes apart, and no defence against forgery. */
export function digestOf({ rows, cols, walls }: Walled): string {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let cell = 0; cell < walls.length; cell++) {
    a = Math.imul(a ^ walls[cell], 0x01000193);
    b = Math.imul(b + walls[cell], 0x85ebca6b);
    b ^= b >>> 15;
  }
  return [rows, cols, a, b].map((part) => (part >>> 0).toString(16)).join('-');
}

export function fnv1a(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
