#!/usr/bin/env bash
# Building and running a source: its limits, its library, its crashes and its author's dialect.
source "$(dirname "$0")/../harness.sh"
answer=$ROOT/course/bubbles/answer.c
mkdir all

# variant NAME DECLARATIONS STATEMENTS: the answer, with the first above main and the second at its
# start.
variant() {
    {
        printf '#include <%s.h>\n' stdlib time math
        sed '/^int main/,$d' "$answer"
        printf '%s\nint main(void) {\n%s\n' "$2" "$3"
        sed '1,/^int main/d' "$answer"
    } >"all/$1.c"
}
# only_if NAME CONDITION: it gives its answers only where the condition holds.
only_if() { variant "$1" '' "if (!($2)) return 1;"; }
result() { jq -r --arg file "all/$1.c" "select(.program == \$file) | $2" marks.json; }
is_told() { says "$2" result "$1" '[.findings[].text] | join(" ")'; }

# What never ends.
variant empty-loop '' 'while (1);'
variant rolls '' 'for (;;) rand();'
variant reads '' 'while (getchar() != 1) {}'
variant prints '' 'for (;;) puts("again");'
variant allocates '' 'while (malloc(100)) {}'
variant reseeds 'void roll(unsigned not) { srand(time(NULL)); if (rand() == not) roll(not); }' \
    'srand(time(NULL)); roll(rand());'

# Chance and time. The numbers are glibc's.
only_if dice 'rand() == 1804289383 && RAND_MAX == 2147483647 &&
    (srand(4000000000u), rand() == 1111130805) && (srandom(0), random() == 1804289383)'
variant waits '#include <unistd.h>' 'time_t start = time(NULL); while (time(NULL) < start + 2) {}
    sleep(1000); if (time(NULL) != start + 1002) return 1;'

# Memory.
variant frees-twice '' "char *p = malloc(4); $(printf 'p[%d] = 1;\n' {4..33}) free(p); free(p);"
variant local 'char *word(void) { char text[9] = "blue"; return text; }' \
    'if (strcmp(word(), "blue") != 0) return 1;'

# What other compilers allow.
variant microsoft '#include "stdafx.h"
#include <Windows.h>
#include <conio.h>' 'FILE *in; char letter, word[9], *rest; int number;
    SetConsoleCP(1254);
    errno_t failure = fopen_s(&in, "bubbles.txt", "r");
    if (failure || fscanf_s(in, " %c", &letter, 1) != 1) return 1;
    if (sscanf_s("a b,12", "%[^,],%d", word, _countof(word), &number) != 2) return 1;
    strcat_s(word, sizeof word, "c");
    if (strcmp(strtok_s(word, " ", &rest), "a") || strcmp(rest, "bc")) return 1;
    if (strcmp(itoa(number, word, 16), "c")) return 1;'
sed -i 's/^int main(void)/int _tmain(int count, _TCHAR *words[])/' all/microsoft.c
variant c23 '' 'bool is_set = true; int *none = nullptr; if (!is_set || none) return false;'
variant own-bool 'typedef enum { false, true } bool; int twice(n) int n; { return 2 * n; }' \
    'bool is_set = true; if (twice(is_set) != 2) return 1;'
variant own-names 'int index[2], y1, mmap[9], fork; char random; void close(void) { exit(1); }
    void read(void) { exit(1); } void write(void) { exit(1); } int getline(int n) { return n; }' \
    'if (getline(3) + index[1] + y1 + mmap[0] + fork + random != 3) return 1;'
sed 's/$/\r/' "$answer" | iconv -t UTF-16 >all/utf-16.c
tr '\n' '\r' <"$answer" >all/old-mac.c
variant cpp '#include <iostream>
using namespace std;' ''

dewdrop check bubbles all/*.c --time 0.3 --json >marks.json
is_told empty-loop 'does not end'
is_told rolls 'calls rand\(\) on and on'
is_told reads 'tries to read on and on'
is_told prints 'prints without end'
is_told allocates 'more and more memory'
is_told reseeds 'the stack overflows'
is_told frees-twice 'frees the same memory twice'
is_told local 'a function that has returned'
holds test "$(result local .mark)" -ge 85
for name in dice waits microsoft c23 own-bool own-names utf-16 old-mac; do
    equal "$name $(result $name .mark)" "$name 100"
done
dewdrop check bubbles all/cpp.c >report.txt
says 'C\+\+, and not C' cat report.txt
mkdir only-cpp && cp all/cpp.c only-cpp/bubbles.cpp
says 'C\+\+ file, and not C' field '.findings[].text' dewdrop check bubbles only-cpp

# A folder's sources are linked together, and a lone file gets nothing of its neighbours'.
mkdir split
sed '/^int main/,$d' "$answer" >split/helpers.c
{
    printf '#include <stdio.h>\n#include <string.h>\n#define SIZE 8\n'
    printf 'extern const char COLOURS[], *const NAMES[];\n'
    sed -n '/^int main/,$p' "$answer"
} >split/bubbles.c
equal "$(field .mark dewdrop check bubbles split)" 100
echo 'int read_game(void) { return a_secret; }' >split/classmate.c
dewdrop check bubbles split/bubbles.c >report.txt
says "undefined reference to 'read_game'" cat report.txt
equal "$(grep -c 'a_secret\|classmate' report.txt)" 0
