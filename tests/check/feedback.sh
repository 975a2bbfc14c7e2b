#!/usr/bin/env bash
# --feedback and --keep lose nothing: no file of another's, no edit, and no student of an earlier run.
source "$(dirname "$0")/../harness.sh"
RIGHT=$ROOT/course/bubbles/answer.c
mark() { dewdrop check bubbles "$@" >out.txt 2>errors.txt; }
marks() { tail -n +2 "$1" | cut -d, -f1,2 | xargs; }

mkdir class later reports
echo 'no C' | tee class/ali.c class/ALI.c class/Şule.c class/şule.c class/a:b.c class/a_b.c >class/index.c
cp "$RIGHT" later/ali.c
echo mine | tee reports/a_b.txt >reports/grades.csv
mark class/*.c --feedback reports
equal "$(cat reports/a_b.txt reports/grades.csv | xargs)" 'mine mine'
says 'grades.csv is not as Dewdrop wrote it' cat errors.txt
students=$(($(wc -l <'reports/grades (2).csv') - 1))
holds test "$students" -ge 5
equal "$(grep -l '^Mark: 0' reports/*.txt | sed 's/.*/\L&/' | sort -u | wc -l)" "$students"

# A resubmission by itself changes one row, and an edited report stays.
mkdir again
cp class/ali.c again/eva.c
mark class/ali.c again/eva.c --feedback told
echo 'See me.' >>told/eva.txt
mark later/ali.c --feedback told
equal "$(marks told/grades.csv)" 'ali,100 eva,0'
equal "$(tail -qn 1 told/ali.txt told/eva.txt)" $'Mark: 100 of 100\nSee me.'
says '^ali: This replaces another program, for which the checker gave 0' cat errors.txt
refuses 1 'other exercise' dewdrop check botanist later/ali.c --feedback told

dewdrop check bubbles --keep cases
echo mine >cases/ring/bubbles.txt
cp cases/bend/bubbles.txt bend.txt
dewdrop check bubbles --keep cases --seed 2 2>errors.txt
equal "$(cat cases/ring/bubbles.txt)" mine
says 'ring/bubbles.txt is not as Dewdrop wrote it' cat errors.txt
holds test "$(cat bend.txt)" != "$(cat cases/bend/bubbles.txt)"

# Decisions apply to every output, and stay in the folder.
hand_in() { mkdir -p "moodle/$1_assignsubmission_file" && cp "$2" "moodle/$1_assignsubmission_file/$3"; }
hand_in Ali_Example_101 "$RIGHT" bubbles.c
hand_in 'Eva Sample_102' class/ali.c bubbles.c
hand_in 'Eva Sample_103' "$RIGHT" bubbles.c.txt
printf '\357\273\277My decisions;;\r\nStudent;Mark;Reason\r\n101;-10;late\r\n' >decisions.csv
printf "Eva Sample_102;70,00;\"Appeal; upheld\"\r\nali example;'+5;neat\r\n" >>decisions.csv
mark moodle --adjust decisions.csv --feedback decided --json
equal "$(jq -c '[.mark, .decision.checked_mark]' out.txt | xargs)" '[95,100] [70,0] [0,null]'
says '^The checker gave 100 of 100. Your teacher changed that by -5: late; neat.$' cat decided/Ali*.txt
says 'With the right name, it would have had 100' cat decided/index.html
equal "$(unzip -Z1 decided/moodle-feedback.zip | head -n 1)" 'Ali Example_101_assignsubmission_file/report.html'
says 'set the mark to 70: Appeal; upheld' unzip -p decided/moodle-feedback.zip '*_102_*'
mark moodle --feedback decided --json
equal "$(jq .mark out.txt | xargs)" '95 70 0'
wrong_row() { printf 'student,mark,reason\n%s\n' "$2" >wrong.csv && refuses 1 "^wrong.csv:$1" \
    dewdrop check bubbles class/ali.c again/eva.c --feedback decided --adjust wrong.csv; }
wrong_row "2: 'Eva Sample' fits both" 'Eva Sample,5,'
wrong_row "2: 'Nobody' is the name or id of no student" 'Nobody,5,'
wrong_row "2: '7.5' is no whole mark" '101,7.5,'
wrong_row '2: the mark must be a whole number' '101,7,5,late'
wrong_row '3: line 2 sets' $'101,7,\n101,8,'

# A long passage in common is shown even where the whole scores low. n programs give n - 1 pages.
mkdir alike
for name in a b c d; do sed 's/return 0;/return 0/' "$ROOT/course/botanist/answer.c" >alike/$name.c; done
{ sed -n '/^void read_row/,/^}/p' "$ROOT/course/botanist/answer.c" && cat "$CASES/solutions/backtracker.c"; } >alike/e.c
dewdrop check botanist alike --feedback pairs >out.txt 2>errors.txt
equal "$(find pairs/lookalikes -name '*.html' | wc -l)" 5
says 'e( and [^ ]+|</a>)? have a long passage in common' cat out.txt
holds test "$(grep -lw 'a\.c' pairs/*.html)" = pairs/a.html

# A folder that release 2.0 wrote opens whole.
cp -R "$ROOT/tests/formats/feedback-1" old
mark later/ali.c --feedback old
equal "$(marks old/grades.csv)" 'eva,66 ali,100'
says 'to its left: the bubble at \(4,2\)' cat old/eva.txt
says 'class="ring"' cat old/eva.html
