#!/usr/bin/env bash
# Seeded mixes of up to five independent slips, added one at a time to real programs. No slip raises
# the mark, together they cost no more than their sum, and no check fails that none of them fails
# alone. properties.c asks the like of many more programs, which are simulated.
source "$(dirname "$0")/checking.sh"
RANDOM=${SEED:-1}
declare -A before sum allowed

# mix BASE NUMBER
mix() {
    local source rows names='' total=0 all='' count=0 name old new costs findings file='' last
    source=$(right_source "$1")
    mapfile -t rows < <(slips | awk -F '\037' -v base="$1" '$1 == base && $7 == "yes"')
    while ((count < 5 && ${#rows[@]} > 0)); do
        local pick=$((RANDOM % ${#rows[@]}))
        IFS=$'\037' read -r _ name old new costs findings _ <<<"${rows[pick]}"
        rows=("${rows[@]:0:pick}" "${rows[@]:pick+1}")
        [[ $source == *"$old"* ]] || continue
        source=$(bend "$source" "$old" "$new")
        names+=+$name total=$((total + costs)) all+=" $findings" count=$((count + 1))
        last=$file file=$(file_for "$1" "$2$names")
        printf '%s\n' "$source" >"$file"
        before[$file]=$last sum[$file]=$total allowed[$file]=$all
    done
}

for ((number = 1; number <= ${MIXES:-1}; number++)); do
    for base in bubbles/answer.c botanist/answer.c backtracker.c; do mix $base $number; done
done
mark_all --seed "${SEED:-1}"
for file in "${!sum[@]}"; do
    read -r lost findings < <(verdict "$file")
    least=0
    [[ -z ${before[$file]} ]] || read -r least _ < <(verdict "${before[$file]}")
    if ((least <= lost && lost <= ${sum[$file]})); then pass; else
        fail "$file loses $lost, and not from $least to ${sum[$file]}: $findings"
    fi
    for finding in $findings; do
        [[ ${allowed[$file]} == *" ${finding%%:*}:"* ]] || fail "$file has $finding"
    done
done
