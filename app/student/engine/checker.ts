// The C checker, as WebAssembly. host.h lists what it asks for, and what it offers.
import { ConsoleStdout, WASI } from "@bjorn3/browser_wasi_shim";
import type { Check, Checked, CompilerMessage, Ran, Run } from "../messages";
import type { Compiler } from "./compiler";
import { type Outcome, runProgram } from "./sandbox";

interface Exports {
  memory: WebAssembly.Memory;
  allocate(size: number): number;
  check_source(exercise: number, source: number, points: number): number;
  run_source(exercise: number, source: number, file: number, clock: number): number;
}

/** It serves one request. */
export class Checker {
  private readonly exports: Exports;
  private readonly messages: CompilerMessage[] = [];
  private readonly errors: Ran["errors"] = [];
  private readonly files = new Map<string, Uint8Array>();
  /** By whether its unset variables hold garbage. */
  private readonly programs: (WebAssembly.Module | null)[] = [];
  private lastRun?: Outcome;
  private mark = 0;

  constructor(
    code: WebAssembly.Module,
    private readonly compiler: Compiler,
  ) {
    const complaints = ConsoleStdout.lineBuffered((line) => {
      throw new Error(line);
    });
    const wasi = new WASI([], [], [complaints, complaints, complaints], { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, host: this.host() };
    this.exports = new WebAssembly.Instance(code, imports).exports as unknown as Exports;
    wasi.initialize({ exports: this.exports });
  }

  check({ exercise, source, rubric }: Check): Checked {
    const html = this.exports.check_source(this.put(exercise), this.put(source), this.put(rubric));
    return { kind: "checked", messages: this.messages, mark: this.mark, html: this.text(html) };
  }

  run({ exercise, source, file, clock }: Run): Ran {
    const output = this.exports.run_source(
      this.put(exercise),
      this.put(source),
      this.put(file),
      clock,
    );
    const { messages, errors } = this;
    return {
      kind: "ran",
      messages,
      errors,
      isBuilt: output !== 0,
      output: output ? this.text(output) : "",
    };
  }

  private view(start: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, start, size);
  }

  private bytes(start: number): Uint8Array {
    const rest = this.view(start);
    return rest.slice(0, rest.indexOf(0));
  }

  private text(start: number): string {
    return new TextDecoder().decode(this.bytes(start));
  }

  private put(text: string | Uint8Array): number {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const start = this.exports.allocate(bytes.length + 1);
    this.view(start).set(bytes);
    this.view(start)[bytes.length] = 0;
    return start;
  }

  private host(): Record<string, (...values: number[]) => unknown> {
    const { compiler } = this;
    return {
      add_flag: (flag) => compiler.flags.add(this.text(flag)),
      add_header: (name, text) => (compiler.shim[this.text(name)] = this.text(text)),
      preprocess: (unit) => this.put(compiler.preprocess(this.text(unit))),
      analyse: (unit) => this.put(compiler.analyse(this.text(unit))),
      build: (unit, hasGarbage, isBuilt): number => {
        const { program, said } = compiler.build(this.text(unit), hasGarbage !== 0);
        this.programs[hasGarbage] = program;
        this.view(isBuilt)[0] = Number(program !== null);
        return this.put(said);
      },
      add_file: (name, text) => this.files.set(this.text(name), this.bytes(text)),
      run: (hasGarbage, typed, request, requestSize, report, reportSize): number => {
        const program = this.programs[hasGarbage] as WebAssembly.Module;
        const asked = this.view(request, requestSize);
        this.lastRun = runProgram(
          program,
          this.files,
          this.bytes(typed),
          asked,
          this.view(report, reportSize),
        );
        return this.put(this.lastRun.output);
      },
      exit_status: () => this.lastRun?.status,
      has_read_keys: () => this.lastRun?.hasReadKeys,
      tell_message: (kind, line, column, text, advice): void => {
        const kinds = ["error", "serious", "warning"] as const;
        this.messages.push({
          kind: kinds[kind],
          line,
          column,
          text: this.text(text),
          advice: this.text(advice),
        });
      },
      tell_error: (line, text) => this.errors.push({ line, text: this.text(text) }),
      tell_mark: (mark) => (this.mark = mark),
    };
  }
}
