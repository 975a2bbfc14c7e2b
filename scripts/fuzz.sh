#!/usr/bin/env bash
# Usage: fuzz.sh SECONDS TARGET   The corpus grows in build/fuzz/corpus; faults land beside it.
set -euo pipefail
cd "$(dirname "$0")/.."
out=build/fuzz
mkdir -p "$out/corpus/$2"
if "$out/tests/fuzz/$2" -max_total_time="$1" -max_len=2048 -timeout=25 -artifact_prefix="$out/$2-" \
    "$out/corpus/$2" tests/cases tests/formats tests/fuzz/inputs >"$out/$2.log" 2>&1; then
    echo "$2: $(tail -n 1 "$out/$2.log")"
else
    echo "$2: a fault; see $out/$2.log"
    exit 1
fi
