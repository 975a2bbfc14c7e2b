// clang and its linker, as WebAssembly.
import type { Tree } from "@yowasp/clang";
import { unzipSync } from "fflate";
import { instrument } from "./instrument";

type Tools = typeof import("@yowasp/clang");

const MEGABYTE = 1 << 20;
/** The sanitizer's shadow takes the first eighth. runtime_memory.c explains it. */
const MEMORY = 256 * MEGABYTE;
/** A little more than a run may take. */
const STACK = 52 * MEGABYTE;

const FRONT_END = `clang -cc1 -triple wasm32-unknown-wasip1 -fgnuc-version=4.2.1 -ferror-limit 19
  -isystem /shim -isystem /usr/include -isystem /usr/include/wasm32-wasip1
  -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID`;
const CHECKS = `-debug-info-kind=line-tables-only -disable-O0-optnone
  -fsanitize-coverage-type=3 -fsanitize-coverage-trace-pc -fsanitize-coverage-no-prune
  -fsanitize=address,array-bounds -fsanitize-recover=address,array-bounds
  -fsanitize-address-use-after-scope -fsanitize-address-use-after-return=always
  -fsanitize-address-destructor=none -mllvm -asan-mapping-offset=0
  -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-guard-against-version-mismatch=0`;
/** Only the back end optimises. That makes the frames small, and a browser's stack is. */
const BACK_END = "-emit-obj -O1 -disable-llvm-passes -w";
const LINKER = `wasm-ld /usr/lib/wasm32-wasip1/crt1-command.o /shim/runtime.o unit.o
  /usr/lib/wasm32-wasip1/libc.a /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  --no-stack-first --global-base=${MEMORY / 8} -z stack-size=${STACK} --max-memory=${MEMORY}
  --export=shim_asked --export=runtime_report --export=runtime_note_end --strip-all -o program.wasm`;

const C_TYPES: Record<string, string> = {
  i32: "int",
  i64: "long long",
  f32: "float",
  f64: "double",
};

/** A function that is called without its header gets a guessed type. That works on Linux, but here
 * it must be the true one, which the linker's complaint gives. */
function declareMismatched(complaints: string): string {
  const mismatch = /signature mismatch: (\w+)\n.*\n.*/g;
  const inLibrary = /defined as \((.*)\) -> (\w+) in (?!unit\.o)/;
  let declarations = "";
  for (const found of complaints.matchAll(mismatch)) {
    const [, parameters, result] = inLibrary.exec(found[0]) ?? [];
    if (result === undefined) continue;
    const types = parameters.split(", ").map((type) => C_TYPES[type] ?? "void");
    const name = found[1].replace(/^(dewdrop|browser)_/, "");
    declarations += `${C_TYPES[result] ?? "void"} ${name}(${types.join(", ")});\n`;
  }
  return declarations;
}

function decodeInto(take: (text: string) => void): (bytes: Uint8Array | null) => void {
  const decoder = new TextDecoder();
  return (bytes) => bytes && take(decoder.decode(bytes, { stream: true }));
}

export class Compiler {
  readonly flags = new Set<string>();
  private printed = "";
  private said = "";

  private constructor(
    private readonly tools: Tools,
    readonly shim: Record<string, Uint8Array | string>,
    private readonly shimNames: Set<string>,
  ) {}

  /** `packed` is a zip of the tools' files, and of the shim in shim/. */
  static async start(packed: Uint8Array): Promise<Compiler> {
    const files = unzipSync(packed);
    // The tools take hold of fetch as they load. Their files are gzipped, for the browser to unpack.
    globalThis.fetch = async (url): Promise<Response> => {
      const bytes = files[`${String(url).split("/").pop()}.gz`] as Uint8Array<ArrayBuffer>;
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
      return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    };
    const tools = await import("@yowasp/clang");
    await tools.runLLVM(undefined, {}, { fetchProgress: () => undefined });
    const shim = Object.entries(files).filter(([name]) => /^shim\/./.test(name));
    const symbols = new TextDecoder("latin1").decode(files["shim/runtime.o"]);
    const names = symbols.match(/(?:dewdrop|browser)_\w+/g);
    return new Compiler(
      tools,
      Object.fromEntries(shim.map(([name, bytes]) => [name.slice("shim/".length), bytes])),
      new Set(names),
    );
  }

  /** Returns the files afterwards, or null if it failed. */
  private call(command: string, files: Tree): Tree | null {
    const options = {
      stdout: decodeInto((text) => (this.printed += text)),
      stderr: decodeInto((text) => (this.said += text)),
      synchronously: true,
      decodeASCII: false,
    };
    try {
      return this.tools.runLLVM(
        command.split(/\s+/),
        { ...files, shim: this.shim },
        options,
      ) as Tree;
    } catch (error) {
      if (error instanceof this.tools.Exit) return null;
      throw error;
    }
  }

  /** The text goes to standard output, since the tools copy a whole file at each small write. */
  private compile(unit: string, options: string): string | null {
    const command = `${FRONT_END} ${[...this.flags].join(" ")} ${options} /unit.c -o -`;
    this.printed = "";
    return this.call(command, { "unit.c": unit }) && this.printed;
  }

  preprocess(unit: string): string {
    return this.compile(unit, "-E -w") ?? "";
  }

  analyse(unit: string): string {
    this.said = "";
    this.compile(unit, "-fsyntax-only -Wconditional-uninitialized");
    return this.said;
  }

  private compileAndLink(unit: string, options: string): Uint8Array<ArrayBuffer> | null {
    const text = this.compile(unit, `-emit-llvm ${CHECKS} ${options}`);
    if (text === null) return null;
    const edited = { "unit.ll": instrument(text, this.shimNames) };
    const objects = this.call(`${FRONT_END} ${BACK_END} unit.ll -o unit.o`, edited);
    if (!objects) throw new Error(this.said);
    const linked = this.call(LINKER, { "unit.o": objects["unit.o"] });
    return linked && (linked["program.wasm"] as Uint8Array<ArrayBuffer>);
  }

  /** `said` is in the words of the command's own linker. */
  build(unit: string, hasGarbage: boolean): { program: WebAssembly.Module | null; said: string } {
    const filling = `-ftrivial-auto-var-init=${hasGarbage ? "pattern" : "zero"}`;
    this.said = "";
    let bytes = this.compileAndLink(unit, filling);
    const said = this.said.replace(
      /^.*undefined symbol: (?:student )?(.*)$/gm,
      "undefined reference to `$1'",
    );
    const declarations = declareMismatched(said);
    if (bytes && declarations)
      bytes = this.compileAndLink(declarations + unit, `${filling} -w`) ?? bytes;
    return { program: bytes && new WebAssembly.Module(bytes), said };
  }
}
