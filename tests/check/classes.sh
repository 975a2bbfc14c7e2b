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
    dewdrop check bubbles "${kinds[@]}" --json 2>/dev/null | jq -r '"\(.student) \(.mark)"')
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
        for ((number = 101; number < 104 + RANDOM % 2; number++)); do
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
        got=$(dewdrop check bubbles "$download" --json 2>errors.txt |
            jq -r '"\(.student[-3:]) \(.mark)"' | sort | xargs)
        equal "$layout $got" "$layout ${wanted[*]}"
    done
done
