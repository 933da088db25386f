/** What the words in a program's output say about the cells near them. A new word is a new entry here. */
import type { Label } from './parts.js';

const PATH =
  /path|route|solution|\bway\b|路[径徑线線]|通路|経路|경로|camin(?:h?o)|chemin|percorso|\bpfad|путь/i;
const VISITS =
  /visit|explor|expand|expansion|travers|(?<!reverse )order|discover|\bseen|closed|[访訪][问問]|拜訪|遍[历歷]|走訪|[扩擴]展|[顺順]序/i;
/** What a program says of one cell at a time. Each verb makes a list of its own. */
const VERBS = /de-?queu|en-?queu|\bpop|\bpush|\badd|\bmark|current|process|check|[出入][队隊栈棧]|[当當]前/i;
const CONTAINERS =
  /queue|stack|frontier|fringe|heap|open (?:list|set)|neighbo|adjacen|wall|obstacle|block|size|dimension|rows|[队隊]列|佇列|[栈棧]|堆疊|[邻鄰]|大小|스택|큐|pilha|\bpila\b|стек|очеред/i;
export const SETBACKS = /backtrack|back to|dead.?end|skip|already|invalid|回溯|回退/i;
/** A cell that is tried may turn out to be a wall. */
const ATTEMPTS = /\btry/i;
const TABLES = /^\W*(?:distances|dist\w* (?:table|map|matrix|grid|array)|距[离離])\D*$/i;
/** These name the one cell right after them. */
const POINTS =
  /(?:from|parent|prev\w*|pred\w*|via|start\w*|source|entr\w+|goal|end|exit|target|dest\w*|finish\w*|<-+|[起终終][点點]|[入出]口|父\S{0,2})(?: (?:at|is|of|point|position|cell|node|found|reached))*\W{0,9}$/i;
const SEARCHES = /\b[db]fs\b|search|first|dijkstra|a\*|搜[索尋]|[优優]先/i;

export interface Naming {
  label?: Label;
  /** Cells that are named by the same word belong together. */
  word: string;
}

/** What the words before a whole list call it. Undefined if they say nothing. */
export function nameOfList(words: string): Naming | undefined {
  const [isPath, isVisits] = [PATH.test(words), VISITS.test(words)];
  if (isPath !== isVisits) return { label: isPath ? 'path' : 'visits', word: isPath ? 'path' : 'visits' };
  if (!isPath && (CONTAINERS.test(words) || TABLES.test(words))) return { label: 'aside', word: 'container' };
  return isPath || SEARCHES.test(words) ? { word: 'search' } : undefined;
}

/** What the words before one or two cells call them. */
export function nameOfCell(words: string): Naming | undefined {
  if (POINTS.test(words)) return { label: 'aside', word: 'point' };
  if (SETBACKS.test(words)) return { label: 'aside', word: 'setback' };
  if (ATTEMPTS.test(words)) return { label: 'aside', word: 'attempt' };
  const verb = VISITS.test(words) || PATH.test(words) ? undefined : VERBS.exec(words)?.[0].toLowerCase();
  const naming = verb && !/neighbo|wall/i.test(words) ? { word: verb } : nameOfList(words);
  // A program may print both the cells that it discovers and those that it expands.
  if (naming?.label === 'visits')
    return { ...naming, word: VISITS.exec(words)?.[0].toLowerCase() ?? naming.word };
  return naming?.word === 'search' ? undefined : naming;
}

export const SAYS_NO_PATH =
  /\bno (?:valid |possible )?(?:path|route|solution|way)\b|\b(?:path|route|solution)(?: was)? not found|\b(?:path|route|solution) does(?: not|n't) exist|\b(?:un|not )(?:solv|reach)able(?! \w*:)|\b(?:cannot|can't|could not) (?:be )?(?:reach|solve|find)|\bimpossible|[无無]解|(?:[没沒]有|不存在|找不到|未找到|[无無])(?:通路|路[径徑])|^\W*(?:path\W+)(?:none|null|\[\])\s*$/i;
/** As the last line of an output that has no path, these say so too. */
export const NOTHING = /^(?:-1|none|null|no|false|\[\])$/i;
export const ARRIVAL = /reach|arriv|found|到[达達]|找到/i;
export const TURNS = /\bforward\b|\bturn(?:ing)? (?:left|right|around)|前[进進]|[左右][转轉]/i;
export const NAMED_SEARCHES = {
  dfs: /\bdfs\b|depth.?first|深度[优優]先/i,
  bfs: /\bbfs\b|breadth.?first|[广廣宽寬]度[优優]先/i,
};
/** Something other than a cell stands in a list. */
export const CUT = /\.{3}|…|(?:->|=>|→) ?\p{L}[\p{L} ]*\W*$|^[^\d:]*\p{L} ?(?:->|=>|→) ?[(\d]/u;
/** A prompt ends no line, so what is printed next comes right after it. */
export const PROMPTS =
  /^(?:(?:please )?(?:(?:enter|input|type) \p{L}|[请請]?[输輸]入)[^:?\d]{0,60}[:?]\s*)+(?=\S)/iu;
