/** Joins pairs of cells end to end, into lines that stop only at a loose end or a fork. */
export function chainsOf(pairs: readonly (readonly [number, number])[]): number[][] {
  const links = new Map<number, number[]>();
  const link = (from: number, to: number) => links.set(from, [...(links.get(from) ?? []), to]);
  for (const [one, other] of pairs) {
    link(one, other);
    link(other, one);
  }
  const stops = new Set([...links].flatMap(([cell, others]) => (others.length === 2 ? [] : [cell])));
  const takeLinkFrom = (cell: number) => {
    const next = links.get(cell)?.pop();
    const back = next === undefined ? undefined : links.get(next);
    back?.splice(back.indexOf(cell), 1);
    return next;
  };

  const chains: number[][] = [];
  // What the stops leave over is closed loops.
  for (const first of [...stops, ...links.keys()]) {
    while (links.get(first)?.length) {
      const chain = [first];
      for (let next = takeLinkFrom(first); next !== undefined;) {
        chain.push(next);
        next = stops.has(next) ? undefined : takeLinkFrom(next);
      }
      chains.push(chain);
    }
  }
  return chains;
}
