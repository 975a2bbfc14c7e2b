#!/usr/bin/env bash
# The sheets that go back to the course site, the naming rule, and lookalikes.
source "$(dirname "$0")/../harness.sh"
answer=$ROOT/course/bubbles/answer.c
put() { mkdir -p "$(dirname "$1")" && sed "${2:-}" "$answer" >"$1"; }

put 'moodle/Ali Example_101_assignsubmission_file/bubbles.c' 's/"violet"/"purple"/'
put 'moodle/Dua Late_104_assignsubmission_file/<b>.c' 's/;//'
put 'moodle/Efe Other_105_assignsubmission_file/notes.txt'
head=$'\357\273\277Identifier;"Full name";Grade;"Maximum Grade";"Feedback comments"\r\n'
printf %s "$head" >sheet.csv
printf '%s\r\n' 'Participant 101;"Ali ""Example""";;25,00;"two' 'lines"' \
    'Participant 102; Eva ;7;25,00;' \
    'Participant 104;Dua Late;;25,00' >>sheet.csv
dewdrop check bubbles moodle --roster sheet.csv --replace --feedback reports >filled.csv 2>errors.txt
equal "$(head -n 3 filled.csv)" "$(printf '%s%s%s\r\n' "$head" \
    'Participant 101;"Ali ""Example""";24.75;25,00;' \
    '"Not met (-1): It names the selected bubble'\''s colour, for each of the five."' &&
    printf 'Participant 102; Eva ;7;25,00;\r')"
says '^Participant 104;Dua Late;0;25,00;"Penalty \(-100\): It does not compile.* named &lt;b>.c' cat filled.csv
equal "$(head -n 3 errors.txt)" "3 students, in Moodle's layout; 1 sent no program.
In the sheet, but matched to no hand-in: Participant 102, Eva
Handed in, but matched to no row of the sheet: Efe Other_105"
says '^  Ali Example_101 and .*the answer in course/ have 100%' cat errors.txt
equal "$(head -n 1 reports/grades.csv)" $'\357\273\277student,mark,findings,same_as,name,id,late'

# A comment that is there stays, and a sheet in Windows-1254 is still matched.
mkdir -p 'turkish/Çağla Örnek_23_assignsubmission_file'
touch 'turkish/Çağla Örnek_23_assignsubmission_file/notes.pdf'
printf '%s\n' 'Tanımlayıcı;Tam adı;Durum;Not;Enyüksek not;Değişir;Gönderim;Düzenleme;Yorum' \
    'Katılımcı23;Çağla Örnek;Gönderildi;;10,00;Evet;31 Aralık 2026, 4:56;-;İyi' |
    iconv -f UTF-8 -t CP1254 >turkish.csv
dewdrop check bubbles turkish --roster turkish.csv >filled.csv 2>errors.txt
equal "$(<filled.csv)" "$(sed 's/;;10/;0;10/' turkish.csv)"
says '^Keeping the comment' cat errors.txt
iconv -f CP1254 -t UTF-8 turkish.csv | cut -d';' -f1-5 >cut.csv
refuses 1 'columns moved or deleted' dewdrop check bubbles turkish --roster cut.csv --column Not

# In a teacher's own sheet, a number and a name must not disagree.
mkdir own && touch own/ali_1001_9001_a.pdf own/eva_1002_9002_a.pdf own/can_1003_9003_a.pdf
printf '%s\n' 'Week 1' 'No,Name,Mark /20' 1002,Ali, 1001,Eva, '1003,Can Kaya,' >own.csv
equal "$(dewdrop check bubbles own --roster own.csv 2>/dev/null)" "$(sed '$s/$/0/' own.csv)"

printf '%s\n' 'Student,ID,Section,HW (7)' 'Points Possible,,,10' 'Ali,1001,A,N/A' >hidden.csv
refuses 1 'grading is anonymous' dewdrop check bubbles own --roster hidden.csv

printf '%s\n' '# Ours, for 2026' 'memory 5 # as before' '' $'wording\t5' >typed.txt
says '^memory,5,' dewdrop check bubbles --rubric typed.txt --print-rubric

mkdir canvas && touch canvas/ali_1001_9001_a.pdf canvas/eva_LATE_1002_text.html
printf '%s\n' 'Student,ID,Section,HW 1 (77),HW 2 (78),Current Score' \
    '    Points Possible,,,10,20,(read only)' \
    '"Example, Ali",1001,A,9,,90' >book.csv
refuses 1 "^book.csv: .*--column: .*'HW 2 \(78\)'" dewdrop check bubbles canvas --roster book.csv
equal "$(dewdrop check bubbles canvas --roster book.csv --column 'HW 2' 2>/dev/null)" \
    "$(sed 's/9,,90/9,0,90/' book.csv)"
{ sed 2d book.csv && echo 'Eva,1002,A,,EX,' && sed -n 2p book.csv; } >sorted.csv
put canvas/ali_1001_9002_'bubbles (1).c'
dewdrop check bubbles canvas --roster sorted.csv --column 'HW 2' >filled.csv 2>errors.txt
equal "$(<filled.csv)" "$(sed 's/9,,90/9,20,90/' sorted.csv)"
says '^Keeping what is in the sheet: Eva, 1002 \(EX\)' cat errors.txt
equal "$(dewdrop check bubbles canvas --csv 2>/dev/null | tail -n 1 | rev | cut -d, -f1-3 | rev)" \
    eva,1002,yes
refuses 1 'none of its students' dewdrop check bubbles turkish --roster book.csv --column 'HW 1'
refuses 1 '^book.csv/reports: cannot' dewdrop check bubbles canvas --feedback book.csv/reports

# What can be read in two ways is refused, until an option settles it.
put doubt/bubbles.c 's/;//' && put doubt/ali.c 's/;//'
refuses 1 '^doubt: .*--layout one or --layout class' dewdrop check bubbles doubt
equal "$(field .remark dewdrop check bubbles doubt --layout one)" \
    'bubbles.c was marked, and not ali.c'
equal "$(field .student dewdrop check bubbles doubt --layout class 2>/dev/null | xargs)" \
    'ali bubbles'

put drive/ali.c 's/;//' && put drive/bo.c 's/;//' && put drive/late/sam/bubbles.c 's/;//' &&
    put drive/late/eve.c 's/;//'
equal "$(field .student dewdrop check bubbles drive 2>/dev/null | xargs)" 'ali bo late'

# One who ignores the botanist's zip does no better than one who nearly keeps it.
put site/a_1_assignsubmission_file/123.c 's/;//' && touch init.txt && cp site/a_1*/123.c .
mkdir site/{b_2,c_3}_assignsubmission_file
zip -q site/b_2_assignsubmission_file/123.zip 123.c &&
    zip -q site/c_3_assignsubmission_file/123.zip 123.c init.txt
equal "$(field '[.findings[].id] | join("+")' dewdrop check botanist site 2>/dev/null | xargs)" \
    'compile+naming compile+naming compile'

# Names in old zips.
put old/$'J\x94rg'/bubbles.c 's/;//' && put old/$'\x9eule'/bubbles.c 's/;//'
tar -cf old.tar -C old .
equal "$(field .student dewdrop check bubbles old.tar 2>/dev/null | xargs)" 'Jörg ₧ule'
equal "$(field .student dewdrop check bubbles old.tar --code-page CP857 2>/dev/null | xargs)" \
    'Jörg Şule'

# A copy with other names, a line more and its functions reordered; and two that are no copies.
mkdir alike
backtracker=$CASES/solutions/backtracker.c
cp "$backtracker" alike/ali.c
{ sed -n '/^void init_game/,$p' "$backtracker" && sed '/^void init_game/,$d' "$backtracker"; } |
    sed 's/\<water\>/su/g; s/^    fclose(file);/&\n    fflush(stdout);/' >alike/eva.c
cp "$ROOT/course/botanist/starter.c" alike/can.c && cp alike/can.c alike/dua.c
sed -i '1i #error' alike/*.c
equal "$(field '[.student] + .same_as | join("+")' dewdrop check botanist alike 2>/dev/null |
    xargs)" 'ali+eva can dua eva+ali'

# A program that fills the disk spoils only its own row.
put disk/ali.c
put disk/eva.c 's|int row, col;|& for (long n = 0;; n++) { static char s[1 << 18];\
    sprintf(s, "%ld", n); FILE *f = fopen(s, "w"); fwrite(s, 1, sizeof s, f); fclose(f); }|'
dewdrop check bubbles disk --json >marks.json 2>/dev/null
equal "$(jq .mark marks.json | xargs)" '100 0'
says 'fills the disk|without end' jq .cause marks.json # whichever limit it meets first
