// A text in localStorage. Trouble with it gives a notice, and never stops a game.
import { Refusal } from "./engine";
import { tell } from "./page";

export class Stored {
  private readonly key: string;
  private isOffLimits = false;
  private hasComplained = false;

  constructor(private readonly name: string) {
    this.key = `dewdrop/${name}`;
  }

  text(): string {
    try {
      return localStorage.getItem(this.key) ?? "";
    } catch {
      return "";
    }
  }

  /** Undefined where there is none. A damaged text is set aside, and a later release's left alone. */
  load<Result>(read: (text: string) => Result): Result | undefined {
    const text = this.text();
    try {
      return text ? read(text) : undefined;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      this.isOffLimits =
        !failure.isDamage || !new Stored(`${this.name}.damaged-${Date.now()}`).save(text);
      this.save("");
      tell(
        `${failure.about(this.name)}. It is ${this.isOffLimits ? "left as it is" : "set aside"}.`,
      );
      return undefined;
    }
  }

  save(text: string): boolean {
    try {
      if (!this.isOffLimits) localStorage.setItem(this.key, text);
      return !this.isOffLimits;
    } catch {
      if (!this.hasComplained) tell("This browser is not letting the page save.");
      this.hasComplained = true;
      return false;
    }
  }
}
