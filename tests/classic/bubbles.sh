#!/usr/bin/env bash
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"

passes_bubble_cases bubbles

refuses 1 '^bubbles.txt: cannot open' bubbles
cp "$ROOT"/classic/bubbles*.txt .
prints "$CASES/bubbles/exact/sample-1.out" bubbles
prints "$CASES/bubbles/exact/sample-2.out" bubbles bubbles2.txt
says '^Usage: bubbles' bubbles --help
refuses 2 "unexpected argument '--nonsense'" bubbles --nonsense
refuses 1 'cannot read' bubbles .
refuses 1 'cannot write' to_full_disk bubbles
sed 1d bubbles.txt >seven.txt
refuses 1 '^seven.txt:8: 7 rows where 8' bubbles seven.txt
sed '1s/ //g; 1s/v/x/' bubbles.txt >damaged.txt
refuses 1 "^damaged.txt:1: 'x' is no colour" bubbles damaged.txt
for stray in '»' '♠' '❀' '•' $'\xE9'; do
    LC_ALL=C sed "3s/ / $stray /" bubbles.txt >stray.txt
    refuses 1 '^stray.txt:3: a special character' bubbles stray.txt
done
holds "${CXX:-c++}" -Wall -Wextra -pedantic -Werror -x c++ -o as-cxx "$ROOT/classic/bubbles.c"
prints "$CASES/bubbles/exact/sample-1.out" ./as-cxx

# The exercise's rules: it compiles alone, with no structure and no call that could allocate.
holds "${CC:-cc}" -std=c99 -Wall -Wextra -pedantic -Werror -Wvla -Walloca -c \
    "$ROOT/classic/bubbles.c"
equal "$(grep -cwE 'struct|union' "$ROOT/classic/bubbles.c")" 0
equal "$(nm -u bubbles.o |
    grep -cE 'alloc|memalign|free|str(n)?dup|get(line|delim)|asprintf|mmap|brk')" 0
