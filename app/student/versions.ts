// Keeps the student's work in the browser, in the format that docs/formats.md gives.
//
// A tab only ever overwrites a version that it began itself. It begins one at the first change
// after the page is loaded or the whole text is replaced. So neither a second tab nor an opened
// file can destroy anything, and no lock is needed.

export interface Version {
  key: string;
  source: string;
  /** Milliseconds since 1970. */
  time: number;
}

const MOST_VERSIONS = 30;

function parse(key: string): Version[] {
  try {
    const { source, time } = JSON.parse(localStorage.getItem(key) ?? "");
    return typeof source === "string" && Number.isFinite(time) ? [{ key, source, time }] : [];
  } catch {
    return [];
  }
}

export class Versions {
  readonly prefix: string;
  private ownKey = "";
  /** What the browser would not store can still be gone back to, until the page is closed. */
  private readonly unstored = new Map<string, Version>();

  constructor(exercise: string, course: string) {
    this.prefix = `dewdrop work 1 ${JSON.stringify([exercise, course])} `;
  }

  /** The newest comes first. */
  list(): Version[] {
    const stored = this.storedKeys().filter((key) => !this.unstored.has(key));
    return [...stored.flatMap(parse), ...this.unstored.values()].sort((a, b) => b.time - a.time);
  }

  /** Returns whether the browser stored it. */
  save(source: string): boolean {
    const earlier = this.list();
    this.ownKey ||= this.prefix + Math.random().toString(36).slice(2);
    const key = this.ownKey;
    // The latest change must sort first, even if the computer's clock was put back.
    const time = Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1);
    try {
      localStorage.setItem(key, JSON.stringify({ source, time }));
    } catch {
      this.unstored.set(key, { key, source, time });
      return false;
    }
    this.unstored.delete(key);
    const others = earlier.filter((version) => version.key !== key);
    for (const old of others.slice(MOST_VERSIONS - 1)) this.remove(old);
    return true;
  }

  /** Saves a text as a version that later typing leaves alone. Older copies of it go. */
  keep(source: string): boolean {
    const copies = this.list().filter((version) => version.source === source);
    this.ownKey = "";
    const isStored = this.save(source);
    this.ownKey = "";
    if (isStored) copies.forEach((copy) => this.remove(copy));
    return isStored;
  }

  private remove({ key }: Version): void {
    this.unstored.delete(key);
    localStorage.removeItem(key);
  }

  private storedKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    } catch {
      return [];
    }
  }
}
