// Shows what Check found, and makes its cases and pictures come alive.
import { byId, make } from "./dom";
import { addPlayer } from "./player";
import type { Input } from "./trial";

function readCase(shown: HTMLElement): Input {
  const pairs = shown.dataset.file?.match(/../g) ?? [];
  const bytes = Uint8Array.from(pairs, (pair) => parseInt(pair, 16));
  return {
    file: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes),
    clock: Number(shown.dataset.clock),
    note: `This is ${shown.parentElement?.querySelector("figcaption")?.textContent}.`,
  };
}

/** What works is listed first, which can push the first failure out of sight. */
function addWayToFailure(report: HTMLElement): void {
  const failed = report.querySelector<HTMLElement>(".failed");
  if (!failed || !report.querySelector(".passed")) return;
  const button = make("button", { id: "show-failure" }, "Show the first failure");
  button.addEventListener("click", () => {
    failed.tabIndex = -1;
    failed.focus({ preventScroll: true });
    failed.scrollIntoView();
  });
  report.querySelector(".next")?.append(button);
}

export function showReport(html: string, runCase: (input: Input) => void): void {
  const report = byId("report");
  report.innerHTML = html;
  for (const shown of report.querySelectorAll<HTMLElement>("pre.input")) {
    const button = make("button", { className: "run-case" }, "Run this case");
    button.addEventListener("click", () => runCase(readCase(shown)));
    shown.after(button);
  }
  report.querySelectorAll("svg").forEach(addPlayer);
  addWayToFailure(report);
}
