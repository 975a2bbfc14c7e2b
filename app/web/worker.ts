// Runs one long call of the library at a time, away from the page.
import { Engine } from "./engine";

export interface Task {
  entry: "bubbles_think" | "forest_odds";
  input: string;
  seconds: number;
}

export type Report = { done: number; best: number } | { reply: string } | { failure: string };

let engine: Engine | undefined;
let started = 0;
let reported = 0;
let seconds = 1;

function report(message: Report): void {
  postMessage(message);
}

function shareOfTimeSpent(best: number): number {
  const now = performance.now();
  const done = (now - started) / 1000 / seconds;
  if (now - reported > 50) {
    reported = now;
    report({ done, best });
  }
  return done;
}

onmessage = async ({ data }: MessageEvent<Task & { code: BufferSource }>): Promise<void> => {
  try {
    engine ??= await Engine.load(data.code, { shareOfTimeSpent });
    started = performance.now();
    seconds = data.seconds;
    report({ reply: engine.call(data.entry, data.input).text });
  } catch (failure) {
    report({ failure: (failure as Error).message });
  }
};
