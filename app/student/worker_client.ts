// Asks the worker one thing at a time, and replaces it when it fails or never answers.
import workerSource from "worker-source";
import { byId } from "./dom";
import type { Check, Checked, Ran, Reply, Request, Run } from "./messages";

/** The engine stops a student's endless loop itself. This is for a compiler that hangs. */
const TIMEOUT_MS = 120_000;
/** A multiple of 4, so that each piece is whole base64. */
const PIECE_LENGTH = 1 << 20;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function decode(base64: string): Promise<Uint8Array> {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array };
  if (fromBase64) return fromBase64(base64);
  // Older browsers take it in pieces, so that the student can type meanwhile.
  const text = base64.replace(/\s/g, "");
  const bytes = new Uint8Array(Math.ceil((text.length * 3) / 4));
  let length = 0;
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    const piece = atob(text.slice(start, start + PIECE_LENGTH));
    for (let i = 0; i < piece.length; i++) bytes[length++] = piece.charCodeAt(i);
    if (!document.hidden) await pause();
  }
  return bytes.subarray(0, length);
}

/** The compiler comes last in the file, so that the task and the editor show before it is in. */
async function readCompiler(): Promise<Uint8Array> {
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  await pause();
  return decode(byId("compiler").textContent);
}

function exchange(worker: Worker, request: Request, transfer: Transferable[] = []): Promise<Reply> {
  let timer: number;
  return new Promise<Reply>((resolve, reject) => {
    const fail = (text: string): void => {
      worker.terminate();
      reject(new Error(text));
    };
    timer = setTimeout(() => fail("it took too long"), TIMEOUT_MS);
    worker.onerror = (event): void => fail(event.message || "it could not start");
    worker.onmessage = ({ data }: MessageEvent<Reply>): void =>
      data.kind === "failed" ? fail(data.text) : resolve(data);
    worker.postMessage(request, transfer);
  }).finally(() => clearTimeout(timer));
}

export class WorkerClient {
  isReady = false;
  private readonly url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  private worker = this.start();

  private start(): Promise<Worker> {
    this.isReady = false;
    const started = readCompiler().then(async (compiler) => {
      const worker = new Worker(this.url);
      await exchange(worker, { kind: "start", compiler }, [compiler.buffer]);
      this.isReady = true;
      return worker;
    });
    // A failed start is told when the student next asks for something.
    started.catch(() => {});
    return started;
  }

  /** The caller waits for each reply before it asks again. */
  ask(request: Check): Promise<Checked>;
  ask(request: Run): Promise<Ran>;
  async ask(request: Check | Run): Promise<Reply> {
    try {
      return await exchange(await this.worker, request);
    } catch (error) {
      this.worker = this.start();
      throw error;
    }
  }
}
