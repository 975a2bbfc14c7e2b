#!/usr/bin/env bash
# Runs the commands in the manual's console blocks, which must print what it shows.
source "$(dirname "$0")/../harness.sh"
export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 # fontconfig keeps its caches
ln -s "$ROOT/classic" classic
awk '/^```/ { inside = $0 == "```console"; next } inside' "$ROOT/README.md" "$ROOT"/docs/*.md \
    >shown.txt
replay() {
    sed -n 's/^\$ //p' shown.txt | while read -r command; do
        echo "\$ $command"
        bash -o pipefail -c "$command" </dev/null || echo "status $?"
    done
}
holds test "$(grep -c '^\$ ' shown.txt)" -ge 5
prints shown.txt replay

while read -r target; do
    holds grep -q "^$target:" "$ROOT/Makefile"
done < <(grep -oP '^make \K[a-z-]+' "$ROOT/README.md")
for page in "$ROOT/README.md" "$ROOT"/docs/*.md "$ROOT"/course/*/task.md; do
    while read -r link; do
        holds test -e "$(dirname "$page")/$link"
    done < <(grep -oP '(\]\(|src=")\K[^)"#:]+(?=[)"#])' "$page")
done
