// One run of a student's program, with a folder of its own and nothing else.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** These are incident_kind's values, in app/check/run/support/protocol.h, which asserts them. */
const [OUT_OF_STACK, TOO_MUCH_OUTPUT, BAD_POINTER, DIVISION_BY_ZERO] = [11, 12, 16, 17];
const MOST_OUTPUT = 4 << 20;
const KEPT_OF_A_FLOOD = 64 << 10;

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  shim_asked: WebAssembly.Global;
  runtime_report: WebAssembly.Global;
  runtime_note_end(cause: number): void;
}

export interface Outcome {
  output: Uint8Array;
  status: number;
  hasReadKeys: boolean;
}

class Flood extends Error {}

/** Chromium throws a RangeError where its own stack is full, and Firefox an InternalError. */
function causeOf(error: unknown): number {
  if (error instanceof Flood) return TOO_MUCH_OUTPUT;
  if (/recursion|call stack/i.test(String(error))) return OUT_OF_STACK;
  return /by zero/.test(String(error)) ? DIVISION_BY_ZERO : BAD_POINTER;
}

/** With a space for each NUL, as a console shows it. */
function join(chunks: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let place = 0;
  for (const chunk of chunks) {
    whole.set(chunk, place);
    place += chunk.length;
  }
  return whole.map((byte) => (byte === 0 ? 32 : byte));
}

/** `report` gets the shim's report. */
export function runProgram(
  program: WebAssembly.Module,
  files: Map<string, Uint8Array>,
  typed: Uint8Array,
  request: Uint8Array,
  report: Uint8Array,
): Outcome {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let hasTrapped = false;
  const output = new ConsoleStdout((bytes) => {
    chunks.push(bytes.slice());
    size += bytes.length;
    if (size > MOST_OUTPUT && !hasTrapped) throw new Flood();
  });
  const keys = new OpenFile(new File(typed));
  const folder = new Map([...files].map(([name, bytes]) => [name, new File(bytes)]));
  const streams = [
    keys,
    output,
    new ConsoleStdout(() => undefined),
    new PreopenDirectory("/", folder),
  ];
  const wasi = new WASI(["program"], [], streams, { debug: false });
  const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: wasi.wasiImport });
  const exports = instance.exports as unknown as Exports;
  new Uint8Array(exports.memory.buffer).set(request, exports.shim_asked.value);

  let status = 1;
  try {
    status = wasi.start({ exports });
  } catch (error) {
    hasTrapped = true;
    try {
      exports.runtime_note_end(causeOf(error));
    } catch {
      // The cause is noted first. A program that has wrecked the library only loses its last output.
    }
  }
  report.set(new Uint8Array(exports.memory.buffer, exports.runtime_report.value, report.length));
  const printed = join(chunks, size);
  const kept = size > MOST_OUTPUT ? printed.subarray(0, KEPT_OF_A_FLOOD) : printed;
  return { output: kept, status, hasReadKeys: keys.file_pos > 0 };
}
