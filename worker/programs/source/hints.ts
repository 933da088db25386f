/** What a program's source suggests about its input. It only decides what is tried, and in which order. */
import type { Hints } from '../calibration/symbols.js';

const SIDE =
  /\]\s*\[\s*(\d+)\s*\]|#define\s+\w+\s+(\d+)\b|range\((\d+)\)|\b[A-Za-z]\w* = (\d+)\b|<\s*(\d+)\s*;/g;
const COMPARED = /(?:[=!]=|\bcase|\.(?:equals|index|find|indexOf)\() *['"]([^\\\n])['"]/gu;
const COMMAS =
  /scanf\w*\s*\([^;]*%d *, *%d|(?:split|strtok|getline|replace|Delimiter|Tokenizer)\w*\([^;\n]*["'], ?["']|csv/i;
const DIGITS =
  /%1d|split\((?:''|"")\)|map\(int, *(?:list\()?(?:input|sys.stdin.readline)\(\)(?!(?:\.r?strip\(\))?\.split)|['"][01]['"]|- *48\b/;
const READS_LINES =
  /\b(?:f?gets|getline|getchar|f?getc|get|nextLine|readLine|readlines?|input|split)\s*\(|%c/;
/** A variable that is read on its own, and is no square of an array. */
const VALUE =
  />>\s*[A-Za-z_][\w.]*(?:->\w+)?\s*(?=>>|[;)&])|(?<=scanf[^;]*,\s*)&?\(?[A-Za-z_][\w.]*(?:->\w+)?\)?\s*(?=[,)])|(?<!\]\s*)=\s*\w+\.nextInt\(\)/g;

/** @param code Without comments. */
export function hintsIn(code: string, sample = ''): Hints {
  const numbers = Array.from(code.matchAll(SIDE), (match) => Number(match.findLast(Boolean)));
  return {
    characters: [...new Set(Array.from(code.matchAll(/(['"])([^\\\n])\1/gu), (match) => match[2]))],
    compared: Array.from(code.matchAll(COMPARED), (match) => match[1]),
    readsCommas: COMMAS.test(code),
    readsDigits: DIGITS.test(code),
    readsLiterals: /eval\(|json\.loads?\(|JSON\.parse\(/.test(code),
    listsPlaces: /^(?:\s*\d+ +\d+(?: +\d+)? *\r?(?:\n|$)){4,}\s*$/.test(sample),
    readsWords: !READS_LINES.test(code),
    valuesRead: code.match(VALUE)?.length,
    splitsLines: /split\(["']\\n/.test(code),
    sides: [...new Set(numbers.filter((side) => side >= 4 && side <= 20))].slice(0, 4),
  };
}
