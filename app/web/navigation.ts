// Which game is in view, and the address, so that reloading, Back and Forward all return to it.
import { closeDialog } from "./dialogs";
import { Refusal } from "./engine";
import type { Engine } from "./engine";
import { attempt, element, GAME_NAMES, tell, write } from "./page";
import type { Game, GameName, Place, Progress } from "./page";
import { unpack } from "./share";
import { getBookmark, getSetting, isSaving, setBookmark, setSetting } from "./storage";

const LINK_KEYS = [
  "game",
  "rules",
  "size",
  "colours",
  "colors",
  "clearable",
  "seed",
  "level",
  "data",
];

/** A link that was cut short ends in the middle of a key, or just after one, or lacks its last. */
function checkLink(link: URLSearchParams): void {
  const cutShort = new Refusal("it is damaged or cut short; ask for it again");
  for (const [key, value] of link) {
    const isCutKey = value === "" && LINK_KEYS.some((known) => known.startsWith(key));
    const isCutGame = key === "game" && !GAME_NAMES.includes(value as GameName);
    if (isCutKey || isCutGame) throw cutShort;
  }
  const needed = link.get("game") === "forest" ? ["seed", "level"] : ["seed"];
  const isWhole = link.has("data") || needed.every((key) => link.has(key));
  if (namesStart(link) && !isWhole) throw cutShort;
}

/** Whether it asks for a certain board or map, and not just for one of the two games. */
function namesStart(link: URLSearchParams): boolean {
  return LINK_KEYS.some((key) => key !== "game" && link.has(key));
}

function tryResuming(game: Game, save?: string): boolean {
  try {
    if (save) game.resume(save);
    return Boolean(save);
  } catch (failure) {
    if (failure instanceof Refusal) return false;
    throw failure;
  }
}

export class Navigation {
  private current: GameName = getSetting("last-game") === "forest" ? "forest" : "bubbles";
  private readonly places: Partial<Record<GameName, Progress>> = {};
  /** While an address is followed, or a file is tried, the games' news stays out of the history. */
  private isQuiet = true;

  constructor(
    private readonly engine: Engine,
    private readonly games: Record<GameName, Game>,
  ) {
    addEventListener("progressed", (event) => this.note((event as CustomEvent<Progress>).detail));
    addEventListener("popstate", () => void this.followAddress());
  }

  get game(): Game {
    return this.games[this.current];
  }

  get place(): Place {
    return this.places[this.current] as Place;
  }

  /** Each game first gets this tab's own save, or else the latest, so that a bad link has one to fall back on. */
  async start(): Promise<void> {
    const bookmarks = GAME_NAMES.map(getBookmark);
    for (const [i, name] of GAME_NAMES.entries()) {
      const game = this.games[name];
      const kept = this.engine.call("shelf_list", name === "forest");
      const [latest] = kept.sort((a, b) => b.time - a.time);
      if (!tryResuming(game, bookmarks[i]?.save) && !tryResuming(game, latest?.name))
        game.follow(new URLSearchParams());
    }
    await this.followAddress(bookmarks.find((place) => `#${place?.link}` === location.hash));
  }

  /** Does something that may begin a game or bring the other into view, as one step in the history. */
  visit(action: () => GameName): void {
    this.isQuiet = true;
    try {
      this.show(action());
      this.writeAddress(true);
    } finally {
      this.isQuiet = false;
    }
  }

  /** As pasted. One that is bad changes nothing. */
  async followLink(address: string): Promise<void> {
    const open = await this.prepare(address);
    attempt(() => this.visit(open), "The link");
  }

  /** Returns what opens the link, which throws a Refusal if it is bad. */
  private async prepare(address: string): Promise<() => GameName> {
    const link = new URLSearchParams(address);
    const data = link.get("data");
    const bytes = data ? await unpack(data).catch((failure: Refusal) => failure) : undefined;
    const isNamed = namesStart(link);
    const name = (link.get("game") ?? (isNamed ? "bubbles" : this.current)) as GameName;
    return (): GameName => {
      checkLink(link);
      if (bytes instanceof Refusal) throw bytes;
      this.engine.call("set_title", "A shared game");
      if (bytes) this.games[name].open("The link", bytes, true);
      else if (isNamed) this.games[name].follow(link);
      return name;
    };
  }

  /** An entry in the history knows its save, which a link alone does not. */
  private async followAddress(bookmark?: Place): Promise<void> {
    const known: Place | undefined = history.state ?? bookmark;
    const open = await this.prepare(location.hash.slice(1));
    this.isQuiet = true;
    closeDialog();
    if (
      known &&
      tryResuming(this.games[known.game], known.save) &&
      this.places[known.game]?.link === known.link
    )
      this.show(known.game);
    else if (!attempt(() => this.show(open()), "The link")) this.show(this.current);
    this.writeAddress(false);
    this.isQuiet = false;
  }

  private show(name: GameName): void {
    this.current = name;
    setSetting("last-game", name);
    write("other-name", name === "bubbles" ? "Play the Botanist’s Forest" : "Play Bubble Breaker");
    for (const other of GAME_NAMES) {
      element(other).hidden = other !== name;
      if (other !== name) this.games[other].pause();
    }
    for (const item of document.querySelectorAll<HTMLElement>("[data-game]"))
      item.hidden = item.dataset.game !== name;
  }

  private note(progress: Progress): void {
    const before = this.places[progress.game];
    this.places[progress.game] = progress;
    setBookmark(progress);
    if (this.isQuiet || progress.game !== this.current) return;
    // Once the player goes on, a notice about what came before is stale.
    if (progress.moves !== before?.moves && isSaving()) tell("");
    if (progress.moves !== before?.moves) setSetting("last-game", progress.game);
    this.writeAddress(progress.isNew || progress.link !== before?.link);
  }

  private writeAddress(isNewEntry: boolean): void {
    const { game, save, link } = this.place;
    // Safari refuses more than a few changes a second.
    if (history.state?.save === save && history.state.link === link) return;
    if (isNewEntry) history.pushState({ game, save, link }, "", `#${link}`);
    else history.replaceState({ game, save, link }, "", `#${link}`);
  }
}
