// The forest's tab: it plays the expedition, and hands over to watching or drawing.
import { Draw } from "./draw";
import type { Engine } from "./engine";
import { Direction, Fate, Ground, Need } from "./entries";
import type { Scene } from "./entries";
import { ForestMap } from "./map";
import {
  attempt,
  counted,
  download,
  element,
  field,
  onClick,
  onSubmit,
  openDialog,
  seedFrom,
  setPlace,
  setPressed,
  STEPS,
  wayOf,
  wholeNumber,
  write,
} from "./page";
import type { Cell, Game } from "./page";
import { Watch } from "./watch";

const MODES = ["play", "watch", "draw"] as const;
const WAY_NAMES = ["up", "down", "left", "right"];
type Mode = (typeof MODES)[number];

function instruct(lacks: number): string {
  if (lacks & Need.Botanist) return "Tap open ground to place the botanist.";
  if (lacks & Need.Flower) return "Tap open ground to place the flower.";
  return lacks
    ? "Fill in his water."
    : "Drag to plant or fell trees. Drag the botanist or the flower to move them.";
}

export class Forest implements Game {
  readonly name = "forest";
  link = "";
  private readonly map = new ForestMap();
  private readonly watch: Watch;
  private readonly drawing: Draw;
  private mode: Mode = "play";
  private scene!: Scene;

  constructor(private readonly engine: Engine) {
    const canvas = this.map.canvas;
    this.watch = new Watch(engine, (scene) => this.show(scene));
    this.drawing = new Draw(engine, (scene) => this.show(scene));
    canvas.onpointerdown = (event: PointerEvent): void => {
      canvas.setPointerCapture(event.pointerId);
      if (this.mode === "draw") this.drawing.touch(this.map.cellUnder(event));
      if (this.mode === "play") this.stepTowards(this.map.cellUnder(event));
    };
    canvas.onpointermove = (event: PointerEvent): void =>
      this.drawing.drag(this.map.cellUnder(event));
    canvas.onpointerup = canvas.onpointercancel = (): void => this.drawing.lift();
    for (const mode of MODES) onClick(`mode-${mode}`, () => this.setMode(mode));
    WAY_NAMES.forEach((name, way) => onClick(`go-${name}`, () => this.step(way)));
    onClick("go-on", () => this.press(" "));
    onClick("walk-again", () => this.press("R"));
    onClick("new-forest", () => this.press("n"));
    onClick("save-map", () => attempt(() => download("init.csv", engine.call("forest_csv").text)));
    onClick("save-walk", () =>
      attempt(() => download("forest.record", engine.call("forest_record").text)),
    );
    onSubmit("level-form", () =>
      this.begin(
        engine.call(
          "forest_level",
          seedFrom(field("forest-seed").value.trim()),
          field("level").valueAsNumber,
          false,
        ),
      ),
    );
    addEventListener("resize", () => this.draw());
    matchMedia("(prefers-color-scheme: dark)").onchange = (): void => this.draw();
  }

  follow(link: URLSearchParams): void {
    const level = Number(wholeNumber("the level", link.get("level") ?? "1", 1, 1000));
    this.begin(this.engine.call("forest_level", seedFrom(link.get("seed")), level, true));
  }

  resume(name: string): void {
    this.begin(this.engine.call("forest_resume", name));
  }

  open(_name: string, bytes: Uint8Array): void {
    this.begin(this.engine.call("forest_open", bytes));
  }

  press(key: string): boolean {
    const way = wayOf(key);
    if (key === "n") openDialog("level-dialog");
    else if (this.mode === "watch") return this.watch.press(key);
    else if (this.mode === "draw") {
      if (way !== undefined) this.map.canvas.focus({ preventScroll: true });
      return this.drawing.press(key);
    } else if (way !== undefined) this.step(way);
    else if (key === " " || key === "Enter") this.show(this.engine.call("forest_go_on"));
    else if (key === "R") this.show(this.engine.call("forest_restart"));
    else return false;
    return true;
  }

  pause(): void {
    this.watch.setWalking(false);
    this.draw();
  }

  private begin(scene: Scene): void {
    this.scene = scene;
    this.setMode(scene.lacks ? "draw" : "play");
  }

  private setMode(mode: Mode): void {
    this.watch.setWalking(false);
    this.drawing.stop();
    this.mode = element("forest").dataset.mode = mode;
    for (const other of MODES) setPressed(`mode-${other}`, other === mode);
    if (mode === "play") this.show(this.engine.call("forest_play"));
    else (mode === "watch" ? this.watch : this.drawing).begin();
  }

  private draw(): void {
    if (element("forest").hidden || !this.scene) return;
    const { address, rows, cols, fate } = this.scene;
    const hasCursor = this.mode === "draw" && this.map.canvas.matches(":focus-visible");
    this.map.draw(
      this.scene,
      this.engine.bytesAt(address, rows * cols),
      this.mode === "play" && fate === Fate.Searching,
      hasCursor ? this.drawing.cursor : undefined,
    );
  }

  private describeSurroundings(): string {
    const { rows, cols, row, col, address, bottle, steps } = this.scene;
    const ways = WAY_NAMES.filter((_, way): boolean => {
      const [nextRow, nextCol] = [row + STEPS[way][0], col + STEPS[way][1]];
      const isInside = nextRow >= 0 && nextRow < rows && nextCol >= 0 && nextCol < cols;
      return isInside && !(this.engine.bytesAt(address)[nextRow * cols + nextCol] & Ground.Tree);
    });
    return `Row ${row}, column ${col}. Open: ${ways.join(", ")}. ${bottle - steps} ml.`;
  }

  private show(scene: Scene): void {
    const { name, level, seed, rows, cols, bottle, steps, shortest, cry, fate, lacks } =
      (this.scene = scene);
    const route = shortest < 0 ? "none" : counted(shortest, "step");
    const status = {
      play: cry
        ? `${cry} The shortest way: ${route}.`
        : "Find the rare flower. Each step costs 1 ml.",
      watch: cry || "Searching…",
      draw: instruct(lacks),
    };
    setPlace(this, name, level > 0 ? `game=forest&seed=${seed}&level=${level}` : "game=forest");
    write("forest-kind", `${level > 0 ? `level ${level}` : "your own map"} · ${rows} × ${cols}`);
    write("water", Math.max(bottle - steps, 0));
    write("steps", steps);
    write("cry", status[this.mode]);
    if (this.mode !== "draw")
      write("surroundings", this.mode === "play" && !cry ? this.describeSurroundings() : "");
    write("shortest", route);
    write("go-on", fate === Fate.Found && level > 0 ? "Next level" : "Try again");
    element("cry").classList.toggle("strong", cry !== "");
    element("go-on").hidden = !cry;
    element("forest-helped").hidden = !scene.isHelped;
    field("mode-play").disabled = field("mode-watch").disabled = lacks !== 0;
    element<HTMLMeterElement>("gauge").value = bottle > 0 ? 1 - steps / bottle : 0;
    this.draw();
  }

  private step(way: Direction): void {
    this.show(this.engine.call("forest_step", way));
  }

  private stepTowards([row, col]: Cell): void {
    const [down, across] = [row - this.scene.row, col - this.scene.col];
    if (Math.abs(down) > Math.abs(across)) this.step(down > 0 ? Direction.Down : Direction.Up);
    else if (across) this.step(across > 0 ? Direction.Right : Direction.Left);
  }
}
