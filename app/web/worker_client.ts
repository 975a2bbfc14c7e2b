// The page's side of a worker.
import code from "wasm-code";
import source from "worker-source";
import { tell } from "./page";
import type { Report, Task } from "./worker";

const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export class WorkerClient {
  private worker?: Worker;
  private isBusy = false;

  /** Cancels the task before it, whose callbacks are then never called. After a failure, the reply is empty. */
  run(
    task: Task,
    finish: (reply: string) => void,
    progress?: (done: number, best: number) => void,
  ): void {
    this.cancel();
    this.isBusy = true;
    this.worker ??= new Worker(script);
    this.worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      if ("done" in data) return progress?.(data.done, data.best);
      this.isBusy = false;
      if ("failure" in data) tell(data.failure);
      finish("reply" in data ? data.reply : "");
    };
    this.worker.postMessage({ ...task, code });
  }

  /** A busy worker reads no messages, so it can only be replaced. */
  cancel(): void {
    if (!this.isBusy || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
