// The page: its tabs, its address, its keys, and files coming in.
import code from "wasm-code";
import { Bubbles } from "./bubbles";
import { Engine, Refusal } from "./engine";
import { Forest } from "./forest";
import { showKeptGames } from "./kept";
import { attempt, element, field, onClick, openDialog, seedFrom, setPressed, tell } from "./page";
import type { Game } from "./page";
import { share, unpack } from "./share";
import { getBookmark, isSaving, setBookmark, STORAGE } from "./storage";

const MOST_BYTES = 256 * 1024 * 1024;
const NAMES = ["bubbles", "forest"] as const;
type Name = (typeof NAMES)[number];

let engine: Engine;
let games: Record<Name, Game>;
const lastMoves: Partial<Record<Name, number>> = {};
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
  const [latest] = engine.call("shelf_list", game.name === "forest");
  if (tryResuming(game, latest?.isOver && game.name === "bubbles" ? undefined : latest?.name))
    return;
  game.follow(new URLSearchParams());
}

async function followLink(address: string, isFirst: boolean): Promise<void> {
  const link = new URLSearchParams(address);
  const data = link.get("data");
  current = link.get("game") === "forest" ? "forest" : "bubbles";
  tell("");
  for (const name of NAMES) {
    if (isFirst || (name === current && !data))
      start(games[name], name === current && !data ? link : new URLSearchParams());
  }
  switchTo(current);
  if (!data) return;
  await unpack(data).then(
    (bytes) => open("the link", bytes),
    (failure: Refusal) => tell(failure.about("the link")),
  );
}

/** B, F and dots could be bubbles too, so a whole map goes first; otherwise the game in view does. */
function open(name: string, bytes: Uint8Array): void {
  const isForestFirst = current === "forest" || engine.call("forest_recognise", bytes);
  const refusals: Refusal[] = [];
  tell("");
  engine.call("set_title", name);
  for (const game of isForestFirst ? [...NAMES].reverse() : NAMES) {
    try {
      games[game].open(name, bytes);
      return switchTo(game);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      refusals.push(failure);
    }
  }
  const hasMapMarks = [..."#BF"].every((mark) => bytes.includes(mark.charCodeAt(0)));
  tell(refusals[Number(hasMapMarks && !isForestFirst)].about(name));
}

async function openFile(file: File): Promise<void> {
  if (file.size > MOST_BYTES) return tell(`${file.name}: larger than the 256 MB limit`);
  await file.arrayBuffer().then(
    (buffer) => open(file.name, new Uint8Array(buffer)),
    () => tell(`${file.name}: cannot read`),
  );
}

/** One line of letters would do for a board, but is far more likely a word that was left on the clipboard. */
function openText(text: string): void {
  const link = /^\S*#(\S*\b(?:game|seed)=\S+)$/.exec(text.trim());
  if (link) void followLink(link[1], false);
  else if (/\n|\dx\d+c\d/.test(text.trim())) open("pasted text", new TextEncoder().encode(text));
  else tell("That is no board, map or link, so nothing has changed.");
}

function openTransfer(event: Event, transfer: DataTransfer | null): void {
  if (event.target instanceof HTMLInputElement || !transfer) return;
  event.preventDefault();
  if (transfer.files.length > 0) void openFile(transfer.files[0]);
  else openText(transfer.getData("text"));
}

function pressKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isForButton = target.closest("button") && (event.key === " " || event.key === "Enter");
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    isForButton ||
    target.closest('dialog, input:not([type="checkbox"]), select')
  )
    return;
  if (event.key === "?") openDialog(`${current}-help`);
  if (event.key === "g") showKeptGames(engine, games[current]);
  if (games[current].press(event.key)) event.preventDefault();
}

async function main(): Promise<void> {
  engine = await Engine.load(code, STORAGE);
  engine.call("shelf_open", (seedFrom(null) << 31n) + seedFrom(null));
  games = { bubbles: new Bubbles(engine), forest: new Forest(engine) };
  addEventListener("placed", (event): void => {
    const { game, name, moves } = (
      event as CustomEvent<{ game: Game; name: string; moves: number }>
    ).detail;
    // Once the player goes on, a notice about what came before is stale.
    if (moves !== (lastMoves[game.name] ?? moves) && isSaving()) tell("");
    lastMoves[game.name] = moves;
    setBookmark(game.name, { name, link: game.link });
    if (game === games[current]) relink();
  });
  await followLink(location.hash.slice(1), true);
  for (const name of NAMES)
    onClick(`tab-${name}`, (): void => {
      tell("");
      switchTo(name);
    });
  onClick("dismiss", () => tell(""));
  onClick("help", () => openDialog(`${current}-help`));
  onClick(
    "share",
    () => void share(games[current]).catch((failure: Error) => tell(failure.message)),
  );
  onClick("games", () => showKeptGames(engine, games[current]));
  onClick("open", (): void => {
    games[current].pause();
    field("file").click();
  });
  field("file").onchange = (): void => {
    for (const file of field("file").files ?? [])
      void openFile(file).then(() => (field("file").value = ""));
  };
  addEventListener("lookaway", () => games[current].pause());
  document.addEventListener("visibilitychange", () => document.hidden && games[current].pause());
  addEventListener("hashchange", () => void followLink(location.hash.slice(1), false));
  addEventListener("keydown", pressKey);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
  // After a click, Space belongs to the game and not to the button.
  addEventListener(
    "click",
    ({ detail, target }) => detail > 0 && (target as HTMLElement).closest("button")?.blur(),
    { capture: true },
  );
  document.body.setAttribute("aria-busy", "false");
}

main().catch((failure: Error) => tell(`The games cannot start: ${failure.message}`));
