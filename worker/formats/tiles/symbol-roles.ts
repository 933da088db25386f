import type { Role } from '../../maze/format-options.js';
import { rolesByKey, type Symbols } from '../grid/symbols.js';
import type { ReadOptions } from '../types.js';
import { CUSTOMARY } from './vocabulary.js';

/** More of a start symbol than this, and it must mean something else. */
const MOST_STARTS = 3;
const ENDPOINTS: Role[] = ['start', 'goal'];

export interface TileSymbol {
  id: number;
  key: string;
  symbol: string;
  count: number;
  role?: Role;
  guessed?: boolean;
}

/** The symbols of one text, as they get their roles. The first role that a symbol is given stays. */
export class SymbolRoles {
  /** The commonest first. */
  readonly members: TileSymbol[];

  constructor({ keys, spellings }: Symbols, counts: ArrayLike<number>) {
    this.members = keys
      .map((key, id) => ({ id, key, symbol: spellings[id], count: counts[id] }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count);
  }

  find(key: string): TileSymbol | undefined {
    return this.members.find((member) => member.key === key);
  }

  has(role: Role): boolean {
    return this.members.some((member) => member.role === role);
  }

  /** The members without a role: all of them, or those with these keys in that order. */
  waiting(keys?: readonly string[]): TileSymbol[] {
    return (keys?.flatMap((key) => this.find(key) ?? []) ?? this.members).filter(({ role }) => !role);
  }

  /** The numbers that count the steps of a search or a path. A few small ones are markers instead. */
  get steps(): TileSymbol[] {
    const numbers = this.waiting().filter(({ key }) => /^[1-9]\d*$/.test(key));
    return numbers.length > 3 || this.waiting(['1', '2', '3']).length === 3 ? numbers : [];
  }

  give(members: TileSymbol | TileSymbol[] | undefined, role: Role, guessed = false): void {
    for (const member of [members ?? []].flat()) if (!member.role) Object.assign(member, { role, guessed });
  }

  /** One symbol each for the start and the goal: the rarest of those that are customary. */
  giveMarkers(canBeGoal: (member: TileSymbol) => boolean = () => true): void {
    const { steps } = this;
    const rarest = (members: TileSymbol[]) =>
      members.sort((a, b) => a.count - b.count).find((member) => !steps.includes(member));
    const starts = this.waiting(CUSTOMARY.start).filter(({ count }) => count <= MOST_STARTS);
    if (!this.has('start')) this.give(rarest(starts), 'start');
    if (!this.has('goal')) this.give(rarest(this.waiting(CUSTOMARY.goal).filter(canBeGoal)), 'goal');
  }

  /** Guesses that an unknown symbol which occurs once is an endpoint that is still missing. */
  guessMarkers(): void {
    const lone = () => this.waiting().find(({ count }) => count === 1);
    for (const role of ENDPOINTS) if (!this.has(role)) this.give(lone(), role, true);
  }

  /** The caller's roles come last, so that they sway no other symbol, but one whose endpoint they take. */
  overrule(symbols: ReadOptions['symbols']): void {
    const roles = rolesByKey(symbols);
    const chosen = this.members.filter(({ key }) => roles.has(key));
    for (const member of chosen) Object.assign(member, { role: roles.get(member.key), guessed: false });
    const taken: (Role | undefined)[] = ENDPOINTS.filter((end) => chosen.some(({ role }) => role === end));
    const displaced = this.members.filter(({ key, role }) => !roles.has(key) && taken.includes(role));
    for (const member of displaced) member.role = undefined;
    this.guessMarkers();
    this.give(displaced, 'floor', true);
  }
}
