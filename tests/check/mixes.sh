#!/usr/bin/env bash
# Seeded mixes of up to five independent slips, added one at a time. At each step, the findings are
# just those of the slips, and cost their sum. So no slip raises the mark, or names an absent one.
source "$(dirname "$0")/checking.sh"
RANDOM=${SEED:-1}
declare -A wanted

# mix BASE NUMBER
mix() {
    local source rows names='' lost=0 ids=() count=0 name old new costs finding file
    source=$(right_source "$1")
    mapfile -t rows < <(slips | awk -F '\037' -v base="$1" '$1 == base && $7 == "yes"')
    while ((count < 5 && ${#rows[@]} > 0)); do
        local pick=$((RANDOM % ${#rows[@]}))
        IFS=$'\037' read -r _ name old new costs finding _ <<<"${rows[pick]}"
        rows=("${rows[@]:0:pick}" "${rows[@]:pick+1}")
        [[ $source == *"$old"* ]] || continue
        source=$(bend "$source" "$old" "$new")
        names+=+$name lost=$((lost + costs)) count=$((count + 1))
        [[ -z $finding ]] || ids+=("$finding")
        file=$(file_for "$1" "$2$names")
        printf '%s\n' "$source" >"$file"
        wanted[$file]=$({ echo $lost && printf '%s\n' "${ids[@]}" | sort; } | xargs)
    done
}

for ((number = 1; number <= ${MIXES:-1}; number++)); do
    for base in bubbles/answer.c botanist/answer.c backtracker.c; do mix $base $number; done
done
mark_all --seed "${SEED:-1}"
for file in "${!wanted[@]}"; do equal "$file $(verdict "$file")" "$file ${wanted[$file]}"; done
