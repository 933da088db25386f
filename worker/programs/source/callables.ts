/** Finds the Python and JavaScript functions that could be given a maze. */
import type { Task, Inlet } from '../protocol.js';
import { remark } from '../remarks.js';
import { searchesNamedIn } from './files.js';
import { itemsOf, textIn, type ParsedFile, type Span } from './syntax.js';

export interface Callable {
  file: ParsedFile;
  name: string;
  /** The class that it is a method of. */
  owner?: string;
  /** Those without a default. The first `built` of them are its class's constructor's. */
  parameters: string[];
  built: number;
  span: Span;
}

const MOST_FUNCTIONS = 4;
const SOLVES = /sol[uv]|search|path|route|find|maze|shortest|escape|dist|explor|busca|camin|chemin|resou/i;
const MAKES_OR_SHOWS =
  /^(?:print|show|draw|display|gen|create|make|read|load|cr[ie]ar|imprim|exib|mostr|affich)/i;
const ROLES = {
  maze: /maze|grid|matrix|board|map|cost|lab|arr|mat|field|world|graph/i,
  start: /start|src|source|begin|origin|entr|init|from|^s$/i,
  goal: /goal|end|dest|dst|target|exit|finish|stop|^to$|^[etg]$/i,
  rows: /^(?:n_?)?rows?$|^[nh]$|height/i,
  cols: /^(?:n_?)?col(?:umn)?s?$|^[mw]$|width/i,
};

const COORDINATE =
  /^(?:s|start_?|cur\w*?_?)?(?:[xyijrc]|row|col|column|lin[a-z]*|fila|col[a-z]*|pos_?[xy])$/i;

function callablesOf(file: ParsedFile): Callable[] {
  return file.nodes.flatMap((node) => {
    if (node.name !== 'ParamList' || !node.parent) return [];
    const { parent } = node;
    const head = file.text.slice(Math.max(0, node.from - 80), node.from);
    const name = /(\w+)\s*(?:=\s*(?:function\s*\w*\s*)?)?$/.exec(head.replace(/=\s*function\s*$/, ''))?.[1];
    const outers: string[] = [];
    let owner: string | undefined;
    for (let outer = parent.parent; outer; outer = outer.parent) {
      outers.push(outer.name);
      if (/^Class(?:Definition|Declaration)$/.test(outer.name))
        owner = /class\s+(\w+)/.exec(textIn(file, outer))?.[1];
    }
    if (!name || outers.some((outer) => /Function|Method|(?:While|For|Try|With|If)Statement/.test(outer)))
      return [];
    const parameters = itemsOf(node)
      .filter(
        (item) =>
          /^Variable/.test(item.name) &&
          !/^\s*(?::[^=,]*)?=/.test(file.text.slice(item.to, node.to)) &&
          !/=\s*$/.test(file.text.slice(node.from, item.from)),
      )
      .map((item) => textIn(file, item))
      .filter((parameter) => parameter !== 'self');
    return { file, name, owner, parameters, built: 0, span: parent };
  });
}

export const callInletOf = ({ name }: Pick<Callable, 'name'>): Inlet => ({
  id: `call ${name}`,
  name: remark('inlet-call', { name }),
});

const isConstructor = ({ name }: Callable) => ['__init__', 'constructor'].includes(name);

/** A class may be built with the maze, and then asked for a path. */
const withConstructors = (all: Callable[]): Callable[] =>
  all
    .filter((callable) => !isConstructor(callable))
    .map((callable) => {
      const { parameters = [] } =
        all.find((other) => isConstructor(other) && other.owner === callable.owner) ?? {};
      return { ...callable, parameters: [...parameters, ...callable.parameters], built: parameters.length };
    });

/** The functions that could be given a maze, the likeliest first. */
export function callablesIn(files: ParsedFile[], { search }: Task): Callable[] {
  const rankOf = ({ name }: Callable) =>
    MAKES_OR_SHOWS.test(name)
      ? 3
      : search && searchesNamedIn(name).includes(search)
        ? 0
        : SOLVES.test(name) || (!search && isNamedSearch(name))
          ? 1
          : 2;
  return files
    .flatMap((file) => withConstructors(callablesOf(file)))
    .filter(({ parameters }) => argumentsOf(parameters))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

const isNamedSearch = (name: string) => searchesNamedIn(name).length > 0;

/** A function that is named after another search would fail as that search, which is no fault. */
export const worthCalling = (callables: Callable[], { search }: Task): Callable[] =>
  callables
    .filter(({ name }) => !search || searchesNamedIn(name).includes(search) || !isNamedSearch(name))
    .slice(0, MOST_FUNCTIONS);

/** What each parameter is given: a field of the input. */
export function argumentsOf(parameters: string[]): string[] | undefined {
  if (parameters.length === 1) return [/problem/i.test(parameters[0]) ? 'problem' : 'maze'];
  if (
    parameters.length === 3 &&
    parameters.slice(0, 2).every((own) => COORDINATE.test(own)) &&
    ROLES.maze.test(parameters[2])
  )
    return ['start0', 'start1', 'maze'];
  if (parameters.length === 5 && ROLES.maze.test(parameters[0]))
    return ['maze', 'start0', 'start1', 'goal0', 'goal1'];
  if (
    parameters.length === 3 &&
    ROLES.maze.test(parameters[0]) &&
    parameters.slice(1).every((parameter) => COORDINATE.test(parameter))
  )
    return ['maze', 'start0', 'start1'];
  const named = parameters.map(
    (parameter) => Object.entries(ROLES).find(([, pattern]) => pattern.test(parameter))?.[0],
  );
  const isWhole =
    named.includes('maze') &&
    new Set(named).size === named.length &&
    named.includes('start') === named.includes('goal');
  if (isWhole && !named.includes(undefined)) return named.filter((role) => role !== undefined);
  return parameters.length === 3 && !named.includes('rows') ? ['maze', 'start', 'goal'] : undefined;
}
