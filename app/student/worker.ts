// Compiles, runs and checks, away from the page, so that the page never freezes.
import code from "wasm-code";
import { Checker } from "./engine/checker";
import { Compiler } from "./engine/compiler";
import type { Reply, Request } from "./messages";

const checkerCode = new WebAssembly.Module(code);
let compiler: Compiler;

async function answer(request: Request): Promise<Reply> {
  if (request.kind === "start") {
    compiler = await Compiler.start(request.compiler);
    return { kind: "ready" };
  }
  const checker = new Checker(checkerCode, compiler);
  return request.kind === "check" ? checker.check(request) : checker.run(request);
}

let lastReply = Promise.resolve();
onmessage = ({ data }: MessageEvent<Request>): void => {
  lastReply = lastReply
    .then(() => answer(data))
    .catch((error: unknown): Reply => ({ kind: "failed", text: String(error) }))
    .then((reply) => postMessage(reply));
};
