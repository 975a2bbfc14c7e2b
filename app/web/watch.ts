// Sends a walker over the map, at the pace that the player sets.
import type { Engine } from "./engine";
import { Fate } from "./entries";
import type { Scene } from "./entries";
import { element, field, onClick, seedFrom, write } from "./page";

const TICK_MS = 30;

export class Watch {
  private readonly choice = element<HTMLSelectElement>("walker");
  private ticker?: number;

  constructor(
    private readonly engine: Engine,
    private readonly show: (scene: Scene) => void,
  ) {
    this.choice.append(...engine.call("forest_walkers").map(({ name }) => new Option(name)));
    this.choice.onchange = (): void => this.begin();
    onClick("pause", () => this.press(" "));
    onClick("watch-again", () => this.begin());
    onClick("step", () => this.press("."));
  }

  /** He waits at step 0. */
  begin(): void {
    this.show(this.engine.call("forest_watch", this.choice.selectedIndex, seedFrom(null)));
    this.setWalking(false);
  }

  next(): void {
    this.choice.selectedIndex = (this.choice.selectedIndex + 1) % this.choice.length;
    this.begin();
  }

  description(): string {
    return this.engine.call("forest_walkers")[this.choice.selectedIndex].description;
  }

  press(key: string): boolean {
    if (key === "R") this.begin();
    else if (key === "+" || key === "=") field("speed").stepUp();
    else if (key === "-") field("speed").stepDown();
    else if (key === " " || key === "Enter") this.setWalking(!this.ticker);
    else if (key !== ".") return false;
    else {
      this.setWalking(false);
      this.walkOn(1);
    }
    return true;
  }

  setWalking(isWalking: boolean): void {
    let owed = 0;
    const tick = (): void => {
      owed += (10 ** field("speed").valueAsNumber * TICK_MS) / 1000;
      if (owed >= 1) this.walkOn(Math.floor(owed));
      owed %= 1;
    };
    clearInterval(this.ticker);
    this.ticker = isWalking ? setInterval(tick, TICK_MS) : undefined;
    write("pause", isWalking ? "Pause" : "Walk");
  }

  private walkOn(steps: number): void {
    const scene = this.engine.call("forest_walk_on", steps);
    if (scene.fate !== Fate.Searching) this.setWalking(false);
    this.show(scene);
  }
}
