#!/usr/bin/env bash
# The zips for the students. They need Node, so `make test-web` runs this.
source "$(dirname "$0")/harness.sh"

echo wording,37 >points.csv
holds "$ROOT/scripts/course.sh" zips points.csv >/dev/null
unzip -q zips/bubbles.zip
unzip -q zips/botanist.zip
equal "$(cd bubbles && echo *)" 'bubbles.txt bubbles2.txt check.html starter.c task.html'
equal "$(cd botanist && echo *)" 'check.html init.csv starter.c task.html'
for exercise in bubbles botanist; do
    holds test "$(wc -c <$exercise/check.html)" -lt 35000000
    holds grep -qF 'wording,37,' $exercise/check.html
    holds grep -qF 'LLVM Exceptions' $exercise/check.html
    # The answer's first comment.
    equal "$(grep -cF "$(head -n 1 "$ROOT/course/$exercise/answer.c")" $exercise/check.html)" 0
done
