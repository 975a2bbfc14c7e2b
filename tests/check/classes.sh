#!/usr/bin/env bash
# Seeded classes in each layout, with odd names and damage. Every student comes out exactly once,
# with the mark that they get alone.
source "$(dirname "$0")/../harness.sh"
RANDOM=${SEED:-1}
export LC_ALL=C.UTF-8
answer=$ROOT/course/bubbles/answer.c
NAMES=(ali Eva Şule "O'Neil" 'van der Berg' Jörg -dash '=sum' 李雷 a.b)
DOWNLOADS=(hw1_2026_10_12.zip 123456.zip bubbles.tar.xz submission.tgz x_assignsubmission_file.zip)

# Each kind of hand-in is a folder of what the student uploaded.
mkdir -p kinds/{right,faulty,misnamed,text,report,zipped,damaged,split}
cp "$answer" kinds/right/bubbles.c
sed 's/"violet"/"purple"/' "$answer" >kinds/faulty/bubbles.c
cp "$answer" kinds/misnamed/main.c
cp "$answer" kinds/text/bubbles.c.txt
echo '%PDF' | tee kinds/report/report.pdf kinds/misnamed/notes.txt >/dev/null
mkdir -p work/{final,backup,.git} && cp "$answer" work/final/bubbles.c &&
    cp kinds/faulty/bubbles.c work/backup
(cd work && zip -qr ../kinds/zipped/work.zip .)
head -c 60 kinds/zipped/work.zip >kinds/damaged/work.zip
sed '/^int main/,$d' "$answer" >kinds/split/helper.h
{ echo '#include "helper.h"' && sed -n '/^int main/,$p' "$answer"; } >kinds/split/bubbles.c
kinds=(kinds/*)
declare -A alone
while read -r kind mark; do alone[kinds/$kind]=$mark; done < <(
    dewdrop check bubbles "${kinds[@]}" --layout one --json 2>/dev/null | jq -r '"\(.student) \(.mark)"')
equal "$(for kind in "${kinds[@]}"; do echo "${alone[$kind]}"; done | xargs)" \
    '0 99 0 0 100 100 0 100'

# upload LAYOUT NAME NUMBER DAY KIND
upload() {
    local file own to
    for file in "$5"/*; do
        own=${file##*/} uploads=$((uploads + 1))
        case $1 in
        moodle) to=$2_$3_assignsubmission_file/$own ;;
        moodle-flat) to=$2_$3_assignsubmission_file_$own ;;
        canvas) to=${2// /}_$3_${uploads}_${own/./-1.} ;;
        blackboard) to=HW_1_$2_$3_attempt_2026-10-$((10 + $4))-10-00-00_$own ;;
        brightspace) to="$3-6203 - $2 - Sep $4, 2026 $((13 - $4))05 AM/$own" ;;
        plain) to=$2-$3/$own ;;
        esac
        mkdir -p "$(dirname "$folder/$to")" && cp "$file" "$folder/$to"
    done
}

uploads=9000
for ((round = 0; round < ${CLASSES:-1}; round++)); do
    for layout in moodle moodle-flat canvas blackboard brightspace plain; do
        rm -rf site && folder=site wanted=()
        ((RANDOM % 2)) || folder=site/CSE102_2024_25_Fall
        mkdir -p "$folder" && touch site/index.html
        for ((number = 101; number < 103 + RANDOM % 2; number++)); do
            name=${NAMES[RANDOM % ${#NAMES[@]}]} kind=${kinds[RANDOM % ${#kinds[@]}]}
            if [[ $layout == b* ]] && ((RANDOM % 2)); then
                upload $layout "$name" $number 3 kinds/right
            fi
            upload $layout "$name" $number 12 "$kind"
            wanted+=("$number ${alone[$kind]}")
        done
        download=${DOWNLOADS[RANDOM % ${#DOWNLOADS[@]}]}
        rm -f "$download"
        if [[ $download == *.zip ]]; then
            (cd site && zip -qr "../$download" .)
        else
            tar -caf "$download" -C site .
        fi
        # A plain folder in which only one sent a program can be read in two ways.
        [[ $layout == plain ]] && choice=class || choice=auto
        got=$(dewdrop check bubbles "$download" --layout "$choice" --json 2>errors.txt |
            jq -r '"\(.student[-3:]) \(.mark)"' | sort | xargs)
        equal "$layout $got" "$layout ${wanted[*]}"
    done
done

# The rules, one by one. Most sources are C++, which is not even built, or do not compile.
put() { # put SOURCE PATH...
    local source=$1 path
    shift
    for path; do mkdir -p "$(dirname "$path")" && cp "$source" "$path"; done
}
rows() { field "$1" dewdrop check bubbles "${@:2}" 2>errors.txt | paste -sd '|'; }
echo 'int main(void) { ? }' >broken.c
printf '#include <stdio.h>\nint main(void) { puts("Hello"); }\n' >hello.c
echo '%PDF' >report.pdf

# Each entry is one student, and only an equal name joins two.
put broken.c wrap/class/{ali/{1,2,3}/bubbles.cpp,Eva.cpp} && touch wrap/index.html
put report.pdf wrap/class/{Eva,'Eva Khan'}.pdf
equal "$(rows .student wrap)" 'Eva Khan|Eva|ali'
holds grep -q "taken as nobody's: index.html" errors.txt
put broken.c course/CSE_102_2023100{1_ali,2_eva}.cpp
equal "$(rows .student course)" 'CSE_102_20231001_ali|CSE_102_20231002_eva'
put broken.c own/{ali/cse_102_1001_hw.cpp,eva/cse_102_1002_hw.cpp}
equal "$(rows .student own)" 'ali|eva'
put broken.c teams/team_{1_1001_9001,2_LATE_1002_9002}_bubbles.c
equal "$(rows '[.name, .id, .late, .findings[].id] | join(" ")' teams)" \
    'team_1 1001 false compile|team_2 1002 true compile'

# What can be read in two ways is refused, and --layout settles it.
put broken.c drafts/{bubbles,odev}.c small/cse_102_2023100{1_ali,2_eva}.cpp
for folder in drafts small; do
    refuses 1 "^$folder: .*--layout one or --layout class" dewdrop check bubbles $folder
    equal "$(rows 1 $folder --layout one) $(rows 1 $folder --layout class)" '1 1|1'
done

# The task's name comes first, but a starter or a hello-world never wins.
put "$ROOT/course/bubbles/starter.c" several/ali/bubbles.c
put broken.c several/{ali/odev.c,eva/bubbles.c,can/z.c}
put "$answer" several/eva/other.c && put hello.c several/can/a.c
equal "$(rows '.remark | split(" ")[0]' several)" 'odev.c|z.c|bubbles.c'

# Of two downloads, the latest date counts, or else the one that is named last.
put broken.c first/{'. Kumar_1',eva_2}_assignsubmission_file/a.cpp
put broken.c again/eva_2_assignsubmission_file/b.cpp
equal "$(rows '.name + " " + .program[:5]' first again)" '. Kumar first|eva again'
equal "$(rows '.name + " " + .program[:5]' again first)" '. Kumar first|eva first'
put broken.c early/HW_ali_attempt_2026-10-01-10-00-00_a.cpp
put broken.c later/HW_ali_attempt_2026-10-02-10-00-00_a.cpp
equal "$(rows '.id + " " + .program[:5]' later early)" 'ali later'
mkdir teams-again && zip -q teams-again/team_1_1001_9005_work.zip broken.c
equal "$(rows '.program | split("/")[0]' teams teams-again)" 'teams|teams-again'

# A method that we cannot read is our trouble, and gives no mark. Deflate64 is method 9.
mkdir methods && put broken.c methods/eva.c && zip -qjX methods/ali.zip "$answer"
directory=$(LC_ALL=C grep -obUaP 'PK\x01\x02' methods/ali.zip | cut -d: -f1)
for place in 8 $((directory + 10)); do
    printf '\11' | dd of=methods/ali.zip bs=1 seek="$place" conv=notrunc status=none
done
equal "$(rows '[.mark, (.unmarked // "" | test("Deflate64"))]' methods)" '[null,true]|[0,false]'
