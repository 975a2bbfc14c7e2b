// The C library, as WebAssembly.
import type { Entries } from "./entries";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly line: number = 0,
  ) {
    super(message);
  }

  /** As the command line words it. */
  about(file: string): string {
    return `${file}${this.line > 0 ? `:${this.line}` : ""}: ${this.message}`;
  }
}

/** What the library asks of its surroundings. The page has storage, and the worker a timer. */
export interface Host {
  shareOfTimeSpent?(bestScore: number): number;
  read?(name: string): string | null;
  /** Null deletes it. */
  write?(name: string, text: string | null): boolean;
  list?(): string[];
  warn?(message: string): void;
}

type Exports = Record<string, (...values: unknown[]) => number>;

const EBADF = 8;

function today(): number {
  const now = new Date();
  return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export class Engine {
  private exports!: WebAssembly.Exports;
  private fetched = new Uint8Array();

  static async load(code: BufferSource, host: Host): Promise<Engine> {
    const engine = new Engine();
    // The C runtime links these in for its formatting, but the library opens no file.
    const noFile = (): number => EBADF;
    const exit = (): never => {
      throw new WebAssembly.RuntimeError("out of memory");
    };
    const { instance } = await WebAssembly.instantiate(code, {
      page: engine.importsFor(host),
      wasi_snapshot_preview1: {
        fd_close: noFile,
        fd_seek: noFile,
        fd_write: noFile,
        proc_exit: exit,
      },
    });
    engine.exports = instance.exports;
    (instance.exports as Exports)._initialize();
    return engine;
  }

  /** Good only until the next call, since the memory may grow. */
  bytesAt(address: number, count?: number): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, address >>> 0, count);
  }

  call<Name extends keyof Entries>(
    entry: Name,
    ...values: Parameters<Entries[Name]>
  ): ReturnType<Entries[Name]> {
    const rest: unknown[] = [...values];
    if (typeof rest[0] === "string" || rest[0] instanceof Uint8Array)
      this.putInput(rest.shift() as string | Uint8Array);
    const reply = JSON.parse(this.textAt((this.exports as Exports)[entry](...rest)));
    if (reply?.refusal) throw new Refusal(reply.refusal, reply.line);
    return reply;
  }

  private textAt(address: number, size?: number): string {
    const bytes = this.bytesAt(address);
    return new TextDecoder().decode(bytes.subarray(0, size ?? bytes.indexOf(0)));
  }

  private putInput(input: string | Uint8Array): void {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const address = (this.exports as Exports).web_input(bytes.length);
    if (address === 0) throw new Refusal("out of memory");
    this.bytesAt(address).set(bytes);
  }

  private fetch(text?: string | null): number {
    this.fetched = new TextEncoder().encode(text ?? "");
    return typeof text === "string" ? this.fetched.length : -1;
  }

  private importsFor(host: Host): WebAssembly.ModuleImports {
    return {
      share_of_time_spent: (best: number) => host.shareOfTimeSpent?.(best) ?? 1,
      fetch_stored: (name: number) => this.fetch(host.read?.(this.textAt(name))),
      fetch_names: () => this.fetch(host.list?.().join("\n")),
      take_fetched: (room: number) => this.bytesAt(room).set(this.fetched),
      store: (name: number, text: number, size: number) =>
        host.write?.(this.textAt(name), text ? this.textAt(text, size) : null),
      warn: (message: number) => host.warn?.(this.textAt(message)),
      now: Date.now,
      today,
    };
  }
}
