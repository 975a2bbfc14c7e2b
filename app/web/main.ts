// The page: its tabs, its address, its keys, and files coming in.
import code from "wasm-code";
import { Bubbles } from "./bubbles";
import { Engine, Refusal } from "./engine";
import { Forest } from "./forest";
import { element, field, onClick, tell } from "./page";
import type { Game } from "./page";

const MOST_BYTES = 256 * 1024 * 1024;
const NAMES = ["bubbles", "forest"] as const;
type Name = (typeof NAMES)[number];

let engine: Engine;
let games: Record<Name, Game>;
let current: Name = "bubbles";

function relink(): void {
  history.replaceState(null, "", `#${games[current].link}`);
}

function switchTo(name: Name): void {
  current = name;
  for (const other of NAMES) {
    element(other).hidden = other !== name;
    element(`tab-${other}`).ariaPressed = String(other === name);
    games[other].setShown(other === name);
  }
  relink();
}

function followLink(isFirst: boolean): void {
  const link = new URLSearchParams(location.hash.slice(1));
  current = link.get("game") === "forest" ? "forest" : "bubbles";
  for (const name of NAMES) {
    if (name === current || isFirst)
      games[name].start(name === current ? link : new URLSearchParams());
  }
  switchTo(current);
}

/** B, F and dots could be bubbles too, so a whole map goes first; otherwise the game in view does. */
async function open(name: string, file: Blob): Promise<void> {
  if (file.size > MOST_BYTES) return tell(`${name}: larger than the 256 MB limit`);
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
  if (!bytes) return tell(`${name}: cannot read`);
  const isForestFirst = current === "forest" || engine.send<boolean>("forest_recognise", bytes);
  const refusals: string[] = [];
  tell("");
  for (const game of isForestFirst ? [...NAMES].reverse() : NAMES) {
    try {
      games[game].open(name, bytes);
      return switchTo(game);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      refusals.push(failure.about(name));
    }
  }
  tell(
    refusals[0],
    refusals[0] === refusals[1] ? "" : `As ${isForestFirst ? "a board" : "a map"}: ${refusals[1]}`,
  );
}

function openTransfer(event: Event, transfer: DataTransfer | null): void {
  if (event.target instanceof HTMLInputElement || !transfer) return;
  const [file] = transfer.files;
  event.preventDefault();
  void open(file?.name ?? "pasted text", file ?? new Blob([transfer.getData("text")]));
}

function pressKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isForButton = target.closest("button") && (event.key === " " || event.key === "Enter");
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    isForButton ||
    target.closest("dialog, input, select")
  )
    return;
  if (games[current].press(event.key)) event.preventDefault();
}

async function main(): Promise<void> {
  engine = await Engine.load(code);
  games = { bubbles: new Bubbles(engine), forest: new Forest(engine) };
  followLink(true);
  for (const name of NAMES) onClick(`tab-${name}`, () => switchTo(name));
  onClick("dismiss", () => tell(""));
  onClick("open", () => field("file").click());
  field("file").onchange = (): void => {
    for (const file of field("file").files ?? [])
      void open(file.name, file).then(() => (field("file").value = ""));
  };
  addEventListener("relink", relink);
  addEventListener("hashchange", () => followLink(false));
  addEventListener("keydown", pressKey);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
  // After a click, Space belongs to the game and not to the button.
  addEventListener(
    "click",
    ({ detail, target }) => detail > 0 && (target as HTMLElement).closest("button")?.blur(),
  );
  document.body.ariaBusy = "false";
}

main().catch((failure: Error) => tell(`The games cannot start: ${failure.message}`));
