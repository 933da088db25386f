import type { Note } from '../../maze/errors.js';
import type { Role } from '../../maze/format-options.js';
import { rolesByKey, type Symbols } from '../grid/symbols.js';
import type { ReadOptions, SymbolUse } from '../types.js';
import { formatNote } from '../wording.js';
import { GOAL_KEYS, START_KEYS } from './vocabulary.js';

const MAX_GUESS_NOTES = 8;
/** More of a start symbol than this, and it must mean something else. */
const MOST_STARTS = 3;

export interface TileSymbol {
  id: number;
  key: string;
  symbol: string;
  count: number;
  role?: Role;
  guessed?: boolean;
}

/** The symbols of one text, as they get their roles. The caller's come first, and no role is changed later. */
export class SymbolRoles {
  readonly members: TileSymbol[];

  constructor({ keys, spellings }: Symbols, counts: ArrayLike<number>, chosen: ReadOptions['symbols']) {
    const roles = rolesByKey(chosen);
    this.members = keys
      .map((key, id) => ({ id, key, symbol: spellings[id], count: counts[id], role: roles.get(key) }))
      .filter(({ count }) => count > 0);
  }

  find(key: string): TileSymbol | undefined {
    return this.members.find((member) => member.key === key);
  }

  has(role: Role): boolean {
    return this.members.some((member) => member.role === role);
  }

  /** The members without a role, all of them or those with one of these keys. */
  waiting(keys?: readonly string[]): TileSymbol[] {
    return this.members.filter(({ key, role }) => !role && (!keys || keys.includes(key)));
  }

  give(member: TileSymbol | undefined, role: Role, guessed = false): void {
    if (member && !member.role) Object.assign(member, { role, guessed });
  }

  /** One symbol each for the start and the goal: the rarest of those that are customary. */
  giveMarkers(canBeGoal: (member: TileSymbol) => boolean = () => true): void {
    const rarest = (members: TileSymbol[]) => members.toSorted((a, b) => a.count - b.count).at(0);
    if (!this.has('start'))
      this.give(rarest(this.waiting(START_KEYS).filter(({ count }) => count <= MOST_STARTS)), 'start');
    if (!this.has('goal')) this.give(rarest(this.waiting(GOAL_KEYS).filter(canBeGoal)), 'goal');
  }

  /** Guesses that an unknown symbol which occurs once is an endpoint that is still missing. */
  guessMarkers(): void {
    for (const role of ['start', 'goal'] as const) {
      if (!this.has(role))
        this.give(
          this.waiting().find(({ count }) => count === 1),
          role,
          true,
        );
    }
  }

  /** Each symbol's role, by id. */
  roles(): Role[] {
    const roles: Role[] = [];
    for (const { id, role } of this.members) roles[id] = role ?? 'floor';
    return roles;
  }

  uses(): SymbolUse[] {
    return this.members
      .map(({ symbol, role, count }) => ({ symbol, role: role ?? 'floor', count }))
      .sort((a, b) => b.count - a.count);
  }

  notes(): Note[] {
    const guesses = this.members.filter(({ guessed }) => guessed).slice(0, MAX_GUESS_NOTES);
    return guesses.map(({ symbol }) => formatNote('role-guessed', { symbol }));
  }
}
