#!/usr/bin/env bash
# Usage: run.sh [BENCHMARK...]   Runs those benchmarks, or all, on the data in $DEWDROP_DATA.
set -euo pipefail
cd "$(dirname "$0")/.."
data=${DEWDROP_DATA:-}
(($# > 0)) || set -- snake routes odds

for name; do
    if [[ $name != snake && ! -d $data ]]; then
        echo "Skipped $name: no public data. Give its folder as 'make bench DATA=FOLDER'."
        continue
    fi
    case $name in
    snake) build/bench/snake ;;
    routes) build/bench/routes "$data"/movingai/*.map ;;
    odds) build/bench/odds "$data/movingai/random512-10-0.map" ;;
    *) echo "No such benchmark: $name" >&2 && exit 2 ;;
    esac
    echo
done
