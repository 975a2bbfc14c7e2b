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
refuses 1 'other exercise' dewdrop check botanist later/ali.c --feedback told

dewdrop check bubbles --keep cases
echo mine >cases/ring/bubbles.txt
cp cases/bend/bubbles.txt bend.txt
dewdrop check bubbles --keep cases --seed 2 2>errors.txt
equal "$(cat cases/ring/bubbles.txt)" mine
says 'ring/bubbles.txt is not as Dewdrop wrote it' cat errors.txt
holds test "$(cat bend.txt)" != "$(cat cases/bend/bubbles.txt)"
