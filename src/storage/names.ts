/** Numbers that tell apart mazes to which Clew would give one name. */

export const withoutNumber = (name: string): string => name.replace(/ \d+$/, '');

export function freeName(name: string, others: readonly string[]): string {
  const taken = new Set(others);
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** The name of a copy, such as "Week 2 (edited)". A copy of such a copy is not marked twice. */
export function copyName(name: string, mark: (name: string) => string): string {
  return withoutNumber(name).endsWith(mark('')) ? withoutNumber(name) : mark(name);
}
