// The forest's three modes: playing, watching a walker, and drawing the map.
import { Background } from "./background";
import { Ground } from "./engine";
import type { Engine, Scene, Text } from "./engine";
import { ForestMap } from "./map";
import {
  attempt,
  download,
  element,
  field,
  onClick,
  onSubmit,
  seedFrom,
  showLink,
  STEPS,
  wayOf,
  wholeNumber,
  write,
} from "./page";
import type { Game } from "./page";
import { Stored } from "./storage";

const MODES = ["play", "watch", "draw"] as const;
const WAY_NAMES = ["up", "down", "left", "right"];
const TICK_MS = 30;
type Mode = (typeof MODES)[number];

export class Forest implements Game {
  link = "";
  private readonly map = new ForestMap();
  private readonly oddsWorker = new Background();
  private readonly save = new Stored("forest.save");
  private mode: Mode = "play";
  private scene!: Scene;
  private isShown = false;
  private ticker?: number;
  /** What a drag puts down: a tree, open ground, B or F. */
  private brush = "";
  private cursor: [number, number] = [0, 0];

  constructor(private readonly engine: Engine) {
    const canvas = this.map.canvas;
    canvas.onpointerdown = (event: PointerEvent): void => {
      canvas.setPointerCapture(event.pointerId);
      this.touch(...this.map.cellUnder(event));
    };
    canvas.onpointermove = (event: PointerEvent): void => {
      if (this.brush) this.drag(...this.map.cellUnder(event));
    };
    canvas.onpointerup = canvas.onpointercancel = (): void => void (this.brush = "");
    for (const mode of MODES) onClick(`mode-${mode}`, () => this.setMode(mode));
    WAY_NAMES.forEach((name, way) => onClick(`go-${name}`, () => this.step(way)));
    onClick("go-on", () => this.goOn());
    onClick("walk-again", () => this.press("R"));
    onClick("pause", () => this.setWalking(!this.ticker));
    onClick("step", () => this.press("."));
    onClick("new-forest", () => this.press("n"));
    onClick("save-map", () =>
      attempt(() => download("init.csv", engine.call<Text>("forest_csv").text)),
    );
    onClick("save-walk", () =>
      attempt(() => download("forest.record", engine.call<Text>("forest_record").text)),
    );
    onSubmit("level-form", () =>
      this.beginLevel(seedFrom(field("forest-seed").value.trim()), field("level").valueAsNumber),
    );
    element("walker").append(
      ...engine.call<string[]>("forest_walkers").map((name) => new Option(name)),
    );
    element("walker").onchange = (): void => this.setMode("watch");
    field("bottle").oninput = (): void => {
      if (field("bottle").checkValidity())
        this.edit("forest_set_water", field("bottle").valueAsNumber);
    };
    addEventListener("resize", () => this.draw());
    matchMedia("(prefers-color-scheme: dark)").onchange = (): void => this.draw();
  }

  start(link: URLSearchParams): void {
    const saved = this.save.load((text): Scene => this.engine.send("forest_open", text));
    const level = link.get("level") ?? "1";
    const isNamed =
      (link.has("seed") || link.has("level")) &&
      !(saved?.seed === link.get("seed") && String(saved.level) === level);
    const follow = (): void =>
      this.beginLevel(seedFrom(link.get("seed")), Number(wholeNumber("the level", level, 1, 1000)));
    if (isNamed && attempt(follow, "the link")) return;
    if (saved) this.setMode(saved.lack ? "draw" : "play");
    else this.beginLevel(seedFrom(null), 1);
  }

  open(_name: string, bytes: Uint8Array): void {
    this.setMode(this.engine.send<Scene>("forest_open", bytes).lack ? "draw" : "play");
  }

  press(key: string): boolean {
    const way = wayOf(key);
    const isAction = key === " " || key === "Enter";
    if (key === "n") element<HTMLDialogElement>("level-dialog").showModal();
    else if (this.mode === "draw") return this.drawByKey(key);
    else if (this.mode === "play" && way >= 0) this.step(way);
    else if (this.mode === "play" && isAction) this.goOn();
    else if (this.mode === "play" && key === "R")
      this.afterMove(this.engine.call("forest_restart"));
    else if (this.mode === "watch" && key === "R") this.setMode("watch");
    else if (this.mode === "watch" && isAction) this.setWalking(!this.ticker);
    else if (this.mode === "watch" && key === ".") this.stepWalker();
    else return false;
    return true;
  }

  setShown(isShown: boolean): void {
    this.isShown = isShown;
    this.setWalking(false);
    this.draw();
  }

  private beginLevel(seed: bigint, level: number): void {
    this.engine.call("forest_level", seed, level);
    this.setMode("play");
  }

  private setMode(mode: Mode): void {
    const walker = element<HTMLSelectElement>("walker").selectedIndex;
    attempt((): void => {
      const scene: Scene =
        mode === "play"
          ? this.engine.call("forest_play", -1)
          : mode === "watch"
            ? this.engine.call("forest_watch", walker, seedFrom(null))
            : this.engine.call("forest_survey");
      this.mode = element("forest").dataset.mode = mode;
      for (const other of MODES) element(`mode-${other}`).ariaPressed = String(other === mode);
      field("bottle").value = scene.bottle < 0 ? "" : String(scene.bottle);
      this.cursor = [Math.max(scene.row, 0), Math.max(scene.col, 0)];
      this.setWalking(mode === "watch");
      this.show(scene);
      this.askOdds();
    });
  }

  private groundAt(row: number, col: number): number {
    const { rows, cols, address } = this.scene;
    return row < 0 || row >= rows || col < 0 || col >= cols
      ? -1
      : this.engine.bytesAt(address)[row * cols + col];
  }

  private draw(): void {
    if (!this.isShown || !this.scene) return;
    const { address, rows, cols, cry } = this.scene;
    const hasCursor = this.mode === "draw" && this.map.canvas.matches(":focus-visible");
    this.map.draw(
      this.scene,
      this.engine.bytesAt(address, rows * cols),
      this.mode === "play" && !cry,
      hasCursor ? this.cursor : undefined,
    );
  }

  private show(scene: Scene): void {
    const { level, seed, rows, cols, row, col, bottle, steps, shortest, cry, hasFound, lack } =
      (this.scene = scene);
    const ways = WAY_NAMES.filter(
      (_, way) => !(this.groundAt(row + STEPS[way][0], col + STEPS[way][1]) & Ground.tree),
    );
    const route = shortest < 0 ? "none" : `${shortest} steps`;
    const advice = {
      play: "Find the rare flower. Each step costs 1 ml.",
      watch: "Searching…",
      draw: "Draw trees. Drag the botanist and the flower.",
    };
    const link = level > 0 ? `game=forest&seed=${seed}&level=${level}` : "game=forest";
    if (link !== this.link) showLink(this, link);
    write("forest-kind", `${level > 0 ? `level ${level}` : "your own map"} · ${rows} × ${cols}`);
    write("water", Math.max(bottle - steps, 0));
    write("steps", steps);
    write(
      "cry",
      lack ||
        (cry && this.mode === "play" ? `${cry} The shortest way: ${route}.` : cry) ||
        advice[this.mode],
    );
    write(
      "surroundings",
      this.mode === "play" && !cry
        ? `Row ${row}, column ${col}. Open: ${ways.join(", ")}. ${bottle - steps} ml.`
        : "",
    );
    write("shortest", route);
    write("go-on", hasFound && level > 0 ? "Next level" : "Try again");
    element("cry").classList.toggle("strong", cry !== "");
    element("go-on").hidden = !cry;
    element<HTMLMeterElement>("gauge").value = bottle > 0 ? 1 - steps / bottle : 0;
    if (cry) this.setWalking(false);
    this.draw();
  }

  /** A map without water cannot be written, and so stays unsaved. */
  private keep(): void {
    if (this.scene.bottle >= 0)
      attempt(() => this.save.save(this.engine.call<Text>("forest_record").text));
  }

  private afterMove(scene: Scene): void {
    this.show(scene);
    this.keep();
  }

  private step(way: number): void {
    this.afterMove(this.engine.call("forest_play", way));
  }

  private goOn(): void {
    const { cry, hasFound, level, seed } = this.scene;
    if (!cry) return;
    if (hasFound && level > 0) attempt(() => this.beginLevel(BigInt(seed), level + 1));
    this.afterMove(this.engine.call("forest_restart"));
  }

  private touch(row: number, col: number): void {
    const [down, across] = [row - this.scene.row, col - this.scene.col];
    if (this.mode === "play" && (down || across))
      this.step(Math.abs(down) > Math.abs(across) ? Number(down > 0) : 2 + Number(across > 0));
    if (this.mode !== "draw") return;
    const ground = this.groundAt(row, col);
    const isMissing = (what: string): boolean => this.scene.lack.includes(`no ${what}`);
    this.brush =
      ground & Ground.tree
        ? " "
        : ground & Ground.flower
          ? "F"
          : !down && !across
            ? "B"
            : isMissing("botanist")
              ? "B"
              : isMissing("flower")
                ? "F"
                : "#";
    this.cursor = [row, col];
    this.put(this.brush);
  }

  /** Through each cell on the way, so that a quick stroke leaves no gaps. */
  private drag(row: number, col: number): void {
    if (this.groundAt(row, col) < 0 || (row === this.cursor[0] && col === this.cursor[1])) return;
    for (;;) {
      const [down, across] = [row - this.cursor[0], col - this.cursor[1]];
      if (Math.abs(down) + Math.abs(across) <= 1) break;
      if (Math.abs(down) > Math.abs(across)) this.cursor[0] += Math.sign(down);
      else this.cursor[1] += Math.sign(across);
      this.engine.call("forest_put", ...this.cursor, this.brush.charCodeAt(0));
    }
    this.cursor = [row, col];
    this.put(this.brush);
  }

  private drawByKey(key: string): boolean {
    const [down, across] = STEPS[wayOf(key)] ?? [0, 0];
    const next: [number, number] = [this.cursor[0] + down, this.cursor[1] + across];
    if (key === " " || key === "Enter") this.put(this.groundAt(...next) & Ground.tree ? " " : "#");
    else if (key === "b" || key === "f") this.put(key.toUpperCase());
    else if (wayOf(key) < 0) return false;
    if (this.groundAt(...next) >= 0) this.cursor = next;
    this.map.canvas.focus({ preventScroll: true });
    write(
      "surroundings",
      `Row ${this.cursor[0]}, column ${this.cursor[1]}: ${this.groundAt(...this.cursor) & Ground.tree ? "a tree" : "open"}.`,
    );
    this.draw();
    return true;
  }

  private put(mark: string): void {
    this.edit("forest_put", ...this.cursor, mark.charCodeAt(0));
  }

  private edit(entry: string, ...values: number[]): void {
    attempt(() => this.afterMove(this.engine.call(entry, ...values)));
    this.askOdds();
  }

  private askOdds(): void {
    this.oddsWorker.cancel();
    write("odds", this.scene.lack ? "–" : "…");
    if (this.mode !== "draw" || this.scene.lack) return;
    const task = {
      entry: "forest_odds",
      input: this.engine.call<Text>("forest_csv").text,
      values: [],
      seconds: 1,
    };
    this.oddsWorker.run(task, (odds?: Text) => write("odds", odds?.text ?? "–"));
  }

  private stepWalker(): void {
    this.setWalking(false);
    this.show(this.engine.call("forest_walk_on", 1));
  }

  private setWalking(isWalking: boolean): void {
    let owed = 0;
    const tick = (): void => {
      owed += (10 ** field("speed").valueAsNumber * TICK_MS) / 1000;
      if (owed >= 1) this.show(this.engine.call("forest_walk_on", Math.floor(owed)));
      owed %= 1;
    };
    clearInterval(this.ticker);
    this.ticker = isWalking ? setInterval(tick, TICK_MS) : undefined;
    write("pause", isWalking ? "Pause" : "Walk");
  }
}
