#!/usr/bin/env bash
# Builds what both exercises' check.html hold, in build/student: the worker, with the checker as
# WebAssembly, and the compiler with the shim.
set -euo pipefail
cd "$(dirname "$0")/.."
out=build/student
engine=app/student/engine
support=app/check/run/support
tools=node_modules/@yowasp/clang/gen
mkdir -p $out/compiler/shim

cc=(clang --target=wasm32-wasi -std=c11 -D_GNU_SOURCE -O2 -mbulk-memory -ftls-model=local-exec -Iinclude -Iapp)
"${cc[@]}" -Wall -Wextra ${CI:+-Werror} -mexec-model=reactor \
    -Wl,--stack-first,-z,stack-size=1048576,--strip-all -Isrc -DDEW_VERSION='""' \
    $engine/entries.c app/check/{text,pool}.c app/check/exercise/{.,*}/*.c app/check/grade/*.c \
    app/check/page/html*.c app/check/report/outline.c app/check/submission/c_tokens.c \
    app/check/run/{transcript,compiler_messages,compiler_advice,dialect,run_limits,runtime_error}.c \
    app/common/*.c src/{base,buffer,bubbles,forest}/*.c -lwasi-emulated-signal -o $out/checker.wasm &

# The shim gets its blocks from runtime_memory.c, which puts red zones round them.
"${cc[@]}" -w -r -nostdlib -Dmalloc=guarded_malloc -Dcalloc=guarded_calloc -Drealloc=guarded_realloc \
    $support/shim_*.c -o $out/shim.o
"${cc[@]}" -w -r -nostdlib $engine/runtime*.c $out/shim.o -o $out/compiler/shim/runtime.o
cp $support/{prelude,conio,windows,stdafx,tchar}.h $out/compiler/shim

# A C program needs none of the files for C++, or for other processors.
if [[ ! $out/compiler/llvm-resources.tar.gz -nt node_modules/@yowasp/clang ]]; then
    for file in "$tools"/*.wasm; do gzip -n <"$file" >"$out/compiler/${file##*/}.gz"; done
    tar --delete --wildcards 'include/c++*' 'share*' 'include/cuda*' 'include/opencl*' 'include/*intrin.h' \
        'include/altivec.h' 'lib/*.so' 'lib/*libc++*' 'lib/*profile*' <$tools/llvm-resources.tar |
        gzip -n >$out/resources.gz
    mv $out/resources.gz $out/compiler/llvm-resources.tar.gz
fi
rm -f $out/compiler.zip
(cd $out/compiler && zip -qr0X ../compiler.zip .)

wait $!
node_modules/.bin/esbuild app/student/worker.ts --bundle --minify --target=es2022 --log-level=warning \
    --loader:.wasm=binary --alias:wasm-code=./$out/checker.wasm --external:'node:*' \
    --define:import.meta.url='"file:///"' >$out/worker.txt
