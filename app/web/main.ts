// The page: its tabs, its address, its keys, and files coming in.
import code from "wasm-code";
import { Bubbles } from "./bubbles";
import { Engine, Refusal } from "./engine";
import { Forest } from "./forest";
import { showKeptGames } from "./kept";
import { attempt, element, field, onClick, seedFrom, setPressed, tell } from "./page";
import type { Game } from "./page";
import { getBookmark, setBookmark, STORAGE } from "./storage";

const MOST_BYTES = 256 * 1024 * 1024;
const NAMES = ["bubbles", "forest"] as const;
type Name = (typeof NAMES)[number];

let engine: Engine;
let games: Record<Name, Game>;
let current: Name = "bubbles";

function relink(): void {
  const address = `#${games[current].link}`;
  if (location.hash !== address) history.replaceState(null, "", address);
}

function switchTo(name: Name): void {
  current = name;
  for (const other of NAMES) {
    element(other).hidden = other !== name;
    setPressed(`tab-${other}`, other === name);
    games[other].pause();
  }
  relink();
}

function tryResuming(game: Game, name?: string): boolean {
  try {
    if (name) game.resume(name);
    return Boolean(name);
  } catch (failure) {
    if (failure instanceof Refusal) return false;
    throw failure;
  }
}

/** This tab's own game, unless the link names another; else the latest that is kept; else a new one. */
function start(game: Game, link: URLSearchParams): void {
  const bookmark = getBookmark(game.name);
  const isNamed = [...link.keys()].some((key) => key !== "game");
  if ((!isNamed || String(link) === bookmark?.link) && tryResuming(game, bookmark?.name)) return;
  if (isNamed && attempt(() => game.follow(link), "the link")) return;
  if (tryResuming(game, engine.call("shelf_list", game.name === "forest")[0]?.name)) return;
  game.follow(new URLSearchParams());
}

function followLink(isFirst: boolean): void {
  const link = new URLSearchParams(location.hash.slice(1));
  current = link.get("game") === "forest" ? "forest" : "bubbles";
  for (const name of NAMES) {
    if (name === current || isFirst)
      start(games[name], name === current ? link : new URLSearchParams());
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
  const isForestFirst = current === "forest" || engine.call("forest_recognise", bytes);
  const refusals: string[] = [];
  tell("");
  engine.call("set_title", name);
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
  if (event.key === "g") showKeptGames(engine, games[current]);
  if (games[current].press(event.key)) event.preventDefault();
}

async function main(): Promise<void> {
  engine = await Engine.load(code, STORAGE);
  engine.call("shelf_open", (seedFrom(null) << 31n) + seedFrom(null));
  games = { bubbles: new Bubbles(engine), forest: new Forest(engine) };
  addEventListener("placed", (event): void => {
    const { game, name } = (event as CustomEvent<{ game: Game; name: string }>).detail;
    setBookmark(game.name, { name, link: game.link });
    if (game === games[current]) relink();
  });
  followLink(true);
  for (const name of NAMES) onClick(`tab-${name}`, () => switchTo(name));
  onClick("dismiss", () => tell(""));
  onClick("games", () => showKeptGames(engine, games[current]));
  onClick("open", (): void => {
    games[current].pause();
    field("file").click();
  });
  field("file").onchange = (): void => {
    for (const file of field("file").files ?? [])
      void open(file.name, file).then(() => (field("file").value = ""));
  };
  addEventListener("lookaway", () => games[current].pause());
  document.addEventListener("visibilitychange", () => games[current].pause());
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
  document.body.setAttribute("aria-busy", "false");
}

main().catch((failure: Error) => tell(`The games cannot start: ${failure.message}`));
