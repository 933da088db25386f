/** Numbers that tell apart mazes which were given one name. */

/** "Week 2 2" would be hard to read. */
const numbered = (name: string, number: number) =>
  /\d$/.test(name) ? `${name} (${number})` : `${name} ${number}`;

/** Whether `freeName` could have made the one of the other. */
export const isNameFor = (stored: string, wanted: string): boolean =>
  stored === wanted || stored === numbered(wanted, Number(/\d+(?=\)?$)/.exec(stored)?.[0]));

export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = numbered(name, number);
  return free;
}
