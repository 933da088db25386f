/** Headers that a program may count on, and that this compiler's library lacks. */

const USUAL = `algorithm array bitset cassert cctype cfloat chrono climits cmath cstdint cstdio cstdlib cstring ctime deque
fstream functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string tuple
unordered_map unordered_set utility vector`;

export const HEADERS = {
  // The library calls this when it is misused, as by `front()` of an empty queue. Its own only stops, without a word.
  __assertion_handler: `#pragma once
extern "C" [[clang::nomerge]] void clew_misuse(const char *message);
#define _LIBCPP_ASSERTION_HANDLER(message) clew_misuse(message)
`,
  bits: {
    'stdc++.h': USUAL.split(/\s/)
      .map((name) => `#include <${name}>\n`)
      .join(''),
  },
};
