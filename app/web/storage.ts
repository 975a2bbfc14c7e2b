// The browser's storage. Trouble with it gives a notice, and never stops a game.
import type { Host } from "./engine";
import { tell } from "./page";
import type { GameName, Place } from "./page";

const PREFIX = "dewdrop/";
let hasComplained = false;

/** Even naming the storage throws, where the browser forbids it. */
function quietly<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

function write(name: string, text: string | null): boolean {
  const isStored =
    null !==
    quietly(() =>
      text === null
        ? localStorage.removeItem(PREFIX + name)
        : localStorage.setItem(PREFIX + name, text),
    );
  if (!isStored && !hasComplained)
    tell("This browser is not letting the page save. If its storage is full, delete some games.");
  // A short list may fit where a game does not, so only a saved game ends the trouble.
  if (!isStored || (text !== null && name.endsWith(".save"))) hasComplained = !isStored;
  return isStored;
}

export function isSaving(): boolean {
  return !hasComplained;
}

export const STORAGE = {
  read: (name: string): string | null => quietly(() => localStorage.getItem(PREFIX + name)),
  write,
  list: (): string[] =>
    (quietly(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  warn: tell,
} satisfies Host;

/** What this tab has open, so that it comes back to that and not to another tab's. */
export function setBookmark({ game, save, link }: Place): void {
  quietly(() => sessionStorage.setItem(PREFIX + game, JSON.stringify({ name: save, link })));
}

export function getBookmark(game: GameName): Place | undefined {
  const kept = quietly(() => JSON.parse(sessionStorage.getItem(PREFIX + game) ?? "null"));
  return kept ? { game, save: kept.name, link: kept.link } : undefined;
}

/** The page's own, which the library never sees. */
type Setting = "last-game" | "in-draw";

export function getSetting(name: Setting): string | null {
  return quietly(() => localStorage.getItem(`dewdrop-page/${name}`));
}

export function setSetting(name: Setting, value: string): void {
  if (getSetting(name) !== value)
    quietly(() => localStorage.setItem(`dewdrop-page/${name}`, value));
}

function savesInDraw(): string[] {
  return getSetting("in-draw")?.split("\n") ?? [];
}

/** Whether the player left this map in Draw, so that it should come back there. */
export function wasInDraw(save: string): boolean {
  return save !== "" && savesInDraw().includes(save);
}

export function setInDraw(save: string, isInDraw: boolean): void {
  if (save === "" || isInDraw === wasInDraw(save)) return;
  const others = savesInDraw().filter((name) => name !== "" && name !== save);
  setSetting("in-draw", (isInDraw ? [...others, save] : others).join("\n"));
}
