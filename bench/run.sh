#!/usr/bin/env bash
# Usage: run.sh [BENCHMARK...]   Runs those benchmarks, or all, on the data in $DEWDROP_DATA.
set -euo pipefail
cd "$(dirname "$0")/.."
data=${DEWDROP_DATA:-}
(($# > 0)) || set -- snake kernels random page routes odds solve-1 solve-10 solve-60

for name; do
    if [[ $name =~ ^(routes|odds|solve-) && ! -d $data ]]; then
        echo "Skipped $name: no public data. Give its folder as 'make bench DATA=FOLDER'."
        continue
    fi
    case $name in
    classes) bench/classes.sh ;;
    snake) build/bench/snake ;;
    kernels) build/bench/solver ;;
    random) build/bench/solver 1 1 ;;
    baseline) bench/baseline.sh "${BASELINE:?Give another dewdrop program as BASELINE=PROGRAM.}" ;;
    page) make web >/dev/null && node bench/page.mjs ;;
    check-page) make check-pages >/dev/null && node bench/check_page.mjs ;;
    routes) build/bench/routes "$data"/movingai/*.map ;;
    odds) build/bench/odds "$data/movingai/random512-10-0.map" ;;
    solve-1) build/bench/solver 1 1 "$data"/samegame/standard/*.txt ;;
    solve-10) build/bench/solver 10 1 "$data"/samegame/standard/*.txt ;;
    solve-60) build/bench/solver 60 2 "$data"/samegame/standard/*.txt ;;
    *) echo "No such benchmark: $name" >&2 && exit 2 ;;
    esac
    echo
done
