// The browser's storage. Trouble with it gives a notice, and never stops a game.
import type { Host } from "./engine";
import { tell } from "./page";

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
  hasComplained = !isStored;
  return isStored;
}

export function isSaving(): boolean {
  return !hasComplained;
}

export const STORAGE: Host = {
  read: (name) => quietly(() => localStorage.getItem(PREFIX + name)),
  write,
  list: () =>
    (quietly(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  warn: tell,
};

/** Which game this tab has open, so that a reload comes back to it and not to another tab's. */
export interface Bookmark {
  name: string;
  link: string;
}

export function setBookmark(game: string, bookmark: Bookmark): void {
  quietly(() => sessionStorage.setItem(PREFIX + game, JSON.stringify(bookmark)));
}

export function getBookmark(game: string): Bookmark | null {
  return quietly(() => JSON.parse(sessionStorage.getItem(PREFIX + game) ?? "null"));
}
