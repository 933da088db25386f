/** What Windows and older compilers give a C or C++ program, so that it builds anywhere. */
import type { SourceFile } from '../protocol.js';
import { isHeader, uses, withChanges } from './files.js';

/** A copy whose array is a table reads its rows from this file. Without it, the array keeps its own maze. */
export const TABLE_FILE = 'clew_table.txt';

/** A pause waits for nobody, and what was printed survives a crash. */
const SUPPORT = `#include <stdio.h>
#include <string.h>
__attribute__((constructor(101))) static void clew_unbuffered(void) { setvbuf(stdout, 0, _IONBF, 0); }
int system(const char *command) { return 0; }
__attribute__((weak)) unsigned sleep(unsigned seconds) { return 0; }
__attribute__((weak)) int usleep(unsigned microseconds) { return 0; }
__attribute__((weak)) int nanosleep(const void *wanted, void *left) { return 0; }
__attribute__((weak)) int Sleep(int milliseconds) { return 0; }
__attribute__((weak)) int getch(void) { int key = getchar(); return key == EOF ? '\\r' : key; }
__attribute__((weak)) int _getch(void) { return getch(); }
char *clew_gets(char *line) {
  if (!fgets(line, 1 << 16, stdin)) return 0;
  line[strcspn(line, "\\r\\n")] = 0;
  return line;
}
char *clew_row(int row, const char *otherwise) {
  static char rows[512][512];
  static int count = -1;
  if (count < 0) {
    FILE *table = fopen("${TABLE_FILE}", "r");
    for (count = 0; table && count < 512 && fgets(rows[count], 512, table); count++)
      rows[count][strcspn(rows[count], "\\r\\n")] = 0;
  }
  return row < count ? rows[row] : strncpy(rows[row], otherwise, 511);
}
`;

const PRELUDE = `#ifdef __cplusplus
extern "C" {
#endif
char *clew_row(int, const char *), *clew_gets(char *);
#ifdef __cplusplus
}
#endif
#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define _sleep(milliseconds) 0
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == 0)
`;

const CONIO = `#pragma once
#include <stdio.h>
static int getch(void) { int key = getchar(); return key == EOF ? '\\r' : key; }
static int _getch(void) { return getch(); }
static int kbhit(void) { return 1; }
static void clrscr(void) {}
`;

/** Colours, the cursor and pauses are only for show. */
const WINDOWS_CALLS = [
  ...['Sleep', 'Beep', 'GetStdHandle', 'GetTickCount', 'GetConsoleCursorInfo'],
  ...['TextAttribute', 'CursorPosition', 'CursorInfo', 'Title', 'OutputCP', 'CP'].map(
    (name) => `SetConsole${name}`,
  ),
];

const WINDOWS = `#pragma once
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef void *HANDLE, *HWND;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;
typedef struct { DWORD dwSize; int bVisible; } CONSOLE_CURSOR_INFO;
enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
${WINDOWS_CALLS.map((name) => `#define ${name}(...) 0`).join('\n')}
`;

/** Each library's headers bring in others, and a program may count on those of its author's. */
const IMPLIED = ['algorithm', 'climits', 'cstdio', 'cstdlib', 'cstring', 'string', 'tuple'];

const [SUPPORT_FILE, PRELUDE_FILE, IMPLIED_FILE] = ['clew_support.c', 'clew_prelude.h', 'clew_implied.h'];

const STAND_INS = Object.entries({
  [SUPPORT_FILE]: SUPPORT,
  [PRELUDE_FILE]: PRELUDE,
  [IMPLIED_FILE]: ['#ifdef __cplusplus', ...IMPLIED.map((name) => `#include <${name}>`), '#endif\n'].join(
    '\n',
  ),
  'conio.h': CONIO,
  'windows.h': WINDOWS,
  'Windows.h': WINDOWS,
  'stdafx.h': '#include <stdio.h>\n',
  'pch.h': '',
  'process.h': '#include <stdlib.h>\n',
  'tchar.h': '#define _tmain main\ntypedef char _TCHAR;\n',
  'clew_iostream.h': '#include <iostream>\nusing namespace std;\n',
}).map(([name, text]) => ({ name, text }));

const DIALECTS = {
  c: [
    '-std=gnu99',
    '-Wno-implicit-int',
    '-Wno-implicit-function-declaration',
    '-Wno-int-conversion',
    '-Wno-incompatible-pointer-types',
    '-Wno-return-type',
  ],
  cpp: ['-fpermissive', '-Wno-narrowing', '-Wno-return-type', '-Dregister='],
};

const UNDECLARED =
  /undeclared identifier|no (?:member|template) named|undefined template|not declared|not a member|does not name/;

const portable = (text: string) =>
  text
    .replace(/\bvoid(\s+main\s*\()/, 'int$1')
    .replace(/^(?<!\bint\s*)(main\s*\()/m, 'int $1')
    .replace(/\bgets(?=\s*\()/g, 'clew_gets')
    .replace(/#\s*include\s*<iostream\.h>/, '#include "clew_iostream.h"');

export interface Compilation {
  /** The program's own, with the stand-ins that it does not have itself. */
  files: SourceFile[];
  /** The one of them that is always C. */
  support: string;
  /** Each way to compile them, as gcc and clang take it. A `.c` file is often C++ by another name. */
  attempts: {
    dialect: 'c' | 'cpp';
    flags: string[];
    sources: string[];
    /** Only where the last attempt's errors match. */
    isWorthTrying?: RegExp;
  }[];
}

export function compilationOf(given: readonly SourceFile[], language: 'c' | 'cpp'): Compilation {
  const own = given.map(({ name, text }) => ({ name, text: portable(text) }));
  // A file that another includes is part of that one.
  const sources = own
    .filter((file) => !isHeader(file.name) && !own.some((other) => uses(other, file)))
    .map(({ name }) => `./${name}`);
  const attempts = [...new Set([language, 'cpp'] as const)].map((dialect) => ({
    dialect,
    flags: ['-w', '-I.', '-include', PRELUDE_FILE, ...DIALECTS[dialect], '-x', dialect === 'c' ? 'c' : 'c++'],
    sources,
  }));
  const [asCpp] = attempts.slice(-1);
  const helped = { ...asCpp, flags: ['-include', IMPLIED_FILE, ...asCpp.flags], isWorthTrying: UNDECLARED };
  return { files: withChanges(STAND_INS, own), support: SUPPORT_FILE, attempts: [...attempts, helped] };
}
