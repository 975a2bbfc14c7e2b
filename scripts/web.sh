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

# In page.html, {name} stands for the Lucide icon of that name.
page=$(<app/web/page.html)
while [[ $page =~ \{([a-z0-9-]+)\} ]]; do
    shapes=$(sed '1,/^>$/d' "node_modules/lucide-static/icons/${BASH_REMATCH[1]}.svg" | tr -d '\n')
    page=${page//"${BASH_REMATCH[0]}"/"<svg class=\"icon\" viewBox=\"0 0 24 24\" aria-hidden=\"true\">$shapes"}
done
page+=$'\n<!-- The icons are from Lucide.\n'$(sed 's/--*/-/g' node_modules/lucide-static/LICENSE)$'\n-->'

sed -e '/^@STYLE@$/{r app/web/page.css' -e 'r app/web/games.css' -e 'd}' \
    -e "/^@SCRIPT@$/{r $out/main.js" -e 'd}' <<<"$page" >$out/dewdrop.html
echo "Built $out/dewdrop.html, $(($(wc -c <$out/dewdrop.html) / 1000)) KB."
