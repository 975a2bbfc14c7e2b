#!/usr/bin/env bash
# Builds build/web/dewdrop.html: the library as WebAssembly, the scripts and the styles in one file.
set -euo pipefail
cd "$(dirname "$0")/.."
out=build/web
mkdir -p $out

cc=(clang --target=wasm32-wasi -std=c11 -O2 -msimd128 -mbulk-memory -ffp-contract=off -Wall -Wextra ${CI:+-Werror} -Iinclude)
"${cc[@]}" -Isrc -DDEW_VERSION='""' -r -nostdlib src/*/*.c src/*/*/*.c -o $out/library.o
# The default stack of 64 KB would overflow into the static data without a sign.
"${cc[@]}" -Iapp -mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576,--strip-all \
    app/common/*.c app/web/*.c $out/library.o -o $out/dewdrop.wasm

bundle() { node_modules/.bin/esbuild --bundle --minify --target=es2020 --log-level=warning "$@"; }
bundle app/web/worker.ts >$out/worker.txt
bundle app/web/main.ts --loader:.wasm=binary \
    --alias:wasm-code=./$out/dewdrop.wasm --alias:worker-source=./$out/worker.txt >$out/main.js
sed -e '/^@STYLE@$/{r app/web/page.css' -e 'r app/web/games.css' -e 'd}' \
    -e "/^@SCRIPT@$/{r $out/main.js" -e 'd}' app/web/page.html >$out/dewdrop.html
echo "Built $out/dewdrop.html, $(($(wc -c <$out/dewdrop.html) / 1000)) KB."
