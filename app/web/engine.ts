// The C library, as WebAssembly. entries.h lists what can be called.

type Flag = 0 | 1;

export interface Rules {
  name: string;
  summary: string;
  rows: number;
  cols: number;
}

export interface Position {
  rules: string;
  rows: number;
  cols: number;
  colours: number;
  score: number;
  left: number;
  moves: number;
  isOver: Flag;
  isHelped: Flag;
  /** Row by row. The colour is -1 for a blank, and `from` is -1 unless a move was just played. */
  cells: [colour: number, from: number][];
  save: string;
  record: string;
}

export interface Group {
  canPop: Flag;
  points: number;
  cells: number[];
}

export interface Scores {
  table: { points: number; date: number; isHelped: Flag; isOwn: Flag }[];
  text: string;
}

export interface Solution {
  score: number;
  isOptimal: Flag;
  moves: number[];
}

export interface Scene {
  rows: number;
  cols: number;
  /** Of the cells, a byte of `Ground` each. */
  address: number;
  row: number;
  col: number;
  bottle: number;
  steps: number;
  shortest: number;
  level: number;
  seed: string;
  hasFound: Flag;
  cry: string;
  lack: string;
}

export const Ground = { tree: 1, flower: 2, known: 4, inSight: 8, trodden: 16, onRoute: 32 };

export interface Text {
  text: string;
}

export class Refusal extends Error {
  constructor(
    message: string,
    readonly line: number = 0,
    readonly isDamage: boolean = false,
  ) {
    super(message);
  }

  /** As the command line words it. */
  about(file: string): string {
    return `${file}${this.line > 0 ? `:${this.line}` : ""}: ${this.message}`;
  }
}

const EBADF = 8;

type Argument = number | bigint;
type Entries = Record<string, (...values: Argument[]) => number>;

export class Engine {
  private constructor(private readonly exports: WebAssembly.Exports) {}

  static async load(
    code: BufferSource,
    timer: (best: number) => number = () => 1,
  ): Promise<Engine> {
    // The C runtime links these in for its formatting, but the library opens no file.
    const noFile = (): number => EBADF;
    const { instance } = await WebAssembly.instantiate(code, {
      page: { share_of_time_spent: timer },
      wasi_snapshot_preview1: { fd_close: noFile, fd_seek: noFile, fd_write: noFile },
    });
    (instance.exports as Entries)._initialize();
    return new Engine(instance.exports);
  }

  /** Good only until the next call, since the memory may grow. */
  bytesAt(address: number, count?: number): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, address, count);
  }

  call<Reply>(entry: string, ...values: Argument[]): Reply {
    const bytes = this.bytesAt((this.exports as Entries)[entry](...values) >>> 0);
    const reply = JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
    if (reply.refusal) throw new Refusal(reply.refusal, reply.line, Boolean(reply.isDamage));
    return reply;
  }

  send<Reply>(entry: string, input: string | Uint8Array, ...values: Argument[]): Reply {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const address = (this.exports as Entries).web_input(bytes.length) >>> 0;
    if (address === 0) throw new Refusal("out of memory");
    this.bytesAt(address).set(bytes);
    return this.call(entry, ...values);
  }
}
