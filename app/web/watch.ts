// Sends a walker over the map, at the pace that the player sets.
import type { Engine } from "./engine";
import { Fate } from "./entries";
import type { Scene } from "./entries";
import { element, onClick, seedFrom, write } from "./page";

const TICK_MS = 30;
const STEPS_A_SECOND = 8;
const SPEEDS = [1, 5, 50, 999];

export class Watch {
  private readonly choice = element<HTMLSelectElement>("walker");
  private ticker?: number;
  private speed = 0;
  private isOver = false;

  constructor(
    private readonly engine: Engine,
    private readonly show: (scene: Scene) => void,
  ) {
    this.choice.append(...engine.call("forest_walkers").map(({ name }) => new Option(name)));
    this.choice.onchange = (): void => this.begin();
    onClick("pause", () => this.press(" "));
    onClick("speed", () => this.setSpeed((this.speed + 1) % SPEEDS.length));
    this.setSpeed(0);
    onClick("step", () => this.press("."));
  }

  /** He waits at step 0. */
  begin(): void {
    this.isOver = false;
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
    else if (key === "+" || key === "=") this.setSpeed(Math.min(this.speed + 1, SPEEDS.length - 1));
    else if (key === "-") this.setSpeed(Math.max(this.speed - 1, 0));
    else if (key === " " || key === "Enter") this.setWalking(!this.ticker);
    else if (key !== ".") return false;
    else {
      this.setWalking(false);
      this.walkOn(1);
    }
    return true;
  }

  setWalking(isWalking: boolean): void {
    if (isWalking && this.isOver) this.begin();
    let owed = 0;
    const tick = (): void => {
      owed += (SPEEDS[this.speed] * STEPS_A_SECOND * TICK_MS) / 1000;
      if (owed >= 1) this.walkOn(Math.floor(owed));
      owed %= 1;
    };
    clearInterval(this.ticker);
    this.ticker = isWalking ? setInterval(tick, TICK_MS) : undefined;
    element("pause").dataset.isRunning = String(isWalking);
    element("pause").setAttribute("aria-label", isWalking ? "Pause" : "Walk");
  }

  private setSpeed(speed: number): void {
    this.speed = speed;
    write("speed", `${SPEEDS[speed]}×`);
  }

  private walkOn(steps: number): void {
    const scene = this.engine.call("forest_walk_on", steps);
    this.isOver = scene.fate !== Fate.Searching;
    if (this.isOver) this.setWalking(false);
    this.show(scene);
  }
}
