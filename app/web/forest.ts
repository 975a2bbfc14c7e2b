// The forest's tab: it plays the expedition, and hands over to watching or drawing.
import { Draw } from "./draw";
import type { Engine } from "./engine";
import { Direction, Fate, Ground, Need } from "./entries";
import type { Scene } from "./entries";
import { listenTo } from "./gestures";
import { ForestMap } from "./map";
import {
  attempt,
  celebrate,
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
import { scentInk } from "./paint";
import { Watch } from "./watch";

const MODES = ["play", "watch", "draw"] as const;
const WAY_NAMES = ["up", "down", "left", "right"];
const BUTTON_KEYS = {
  "go-on": " ",
  "close-outcome": "Escape",
  "walk-again": "R",
  "new-forest": "n",
  "undo-stroke": "u",
};
/** A finger that was walking must not press what appears beneath it. */
const ENDING_GUARD_MS = 400;
type Mode = (typeof MODES)[number];

function instruct(lacks: number): string {
  if (lacks & Need.Botanist) return "Tap open ground to place the botanist.";
  if (lacks & Need.Flower) return "Tap open ground to place the flower.";
  return lacks
    ? "Fill in his water."
    : "Drag to plant or fell trees, or to move the botanist or the flower.";
}

function starsOf(count: number): string {
  return "★".repeat(count).padEnd(3, "☆");
}

export class Forest implements Game {
  readonly name = "forest";
  link = "";
  private readonly map: ForestMap;
  private readonly watch: Watch;
  private readonly drawing: Draw;
  private mode: Mode = "play";
  private scene!: Scene;
  private isOutcomeDismissed = false;

  constructor(private readonly engine: Engine) {
    const map = (this.map = new ForestMap(engine));
    const drawing = (this.drawing = new Draw(engine, (scene) => this.show(scene)));
    this.watch = new Watch(engine, (scene) => this.show(scene));
    listenTo(map, {
      isDrawing: () => this.mode === "draw",
      tap: (event) => this.mode === "play" && this.stepTowards(map.cellUnder(event)),
      touch: (event) => drawing.touch(map.markerUnder(event) ?? map.cellUnder(event)),
      drag: (event) => drawing.drag(map.cellUnder(event)),
      lift: (isMeant) => drawing.lift(isMeant),
    });
    for (const mode of MODES) onClick(`mode-${mode}`, () => this.askFor(mode));
    for (const [id, key] of Object.entries(BUTTON_KEYS)) onClick(id, () => this.press(key));
    WAY_NAMES.forEach((name, way) => onClick(`go-${name}`, () => this.step(way)));
    for (const id of ["empty-map", "reveal-empty"])
      onClick(id, () =>
        attempt(() => this.begin(engine.call("forest_empty", this.scene.rows, this.scene.cols))),
      );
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

  startToShare(): string | undefined {
    return this.engine.call("forest_share").text || undefined;
  }

  press(key: string): boolean {
    const way = wayOf(key);
    if (key === "n") openDialog("level-dialog");
    else if (key === "w" && this.mode === "watch") this.watch.next();
    else if (key === "w") this.askFor("watch");
    else if (key === "Escape" && this.mode !== "play") this.setMode("play");
    else if (this.mode === "watch") return this.watch.press(key);
    else if (this.mode === "draw") {
      if (way !== undefined) this.map.canvas.focus({ preventScroll: true });
      return this.drawing.press(key);
    } else if (way !== undefined) this.step(way);
    else if (key === " " || key === "Enter") this.show(this.engine.call("forest_go_on"));
    else if (key === "R") this.show(this.engine.call("forest_restart"));
    else if (key !== "Escape") return false;
    else {
      this.isOutcomeDismissed = true;
      this.show(this.scene);
    }
    return true;
  }

  pause(): void {
    this.watch.setWalking(false);
  }

  private begin(scene: Scene): void {
    this.scene = scene;
    this.isOutcomeDismissed = false;
    this.setMode(scene.lacks ? "draw" : "play");
  }

  /** Both other modes show the flower, which costs a level its stars. */
  private askFor(mode: Mode): void {
    const { level, fate, isHelped } = this.scene;
    if (
      mode === "play" ||
      this.mode !== "play" ||
      level === 0 ||
      fate !== Fate.Searching ||
      isHelped
    )
      return this.setMode(mode);
    element("reveal").onclick = (): void => this.setMode(mode);
    element("reveal-empty").hidden = mode !== "draw";
    openDialog("reveal-dialog");
  }

  private setMode(mode: Mode): void {
    if (mode !== "draw" && this.scene.lacks) return;
    this.watch.setWalking(false);
    this.drawing.stop();
    this.mode = element("forest").dataset.mode = mode;
    for (const other of MODES) setPressed(`mode-${other}`, other === mode);
    if (mode === "play") this.show(this.engine.call("forest_play"));
    else (mode === "watch" ? this.watch : this.drawing).begin();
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
    const {
      name,
      level,
      seed,
      rows,
      cols,
      bottle,
      steps,
      shortest,
      cry,
      fate,
      lacks,
      scent,
      bestStars,
    } = (this.scene = scene);
    const isSearching = this.mode === "play" && fate === Fate.Searching;
    const route = shortest < 0 ? "none" : counted(shortest, "step");
    const status = {
      play: cry
        ? `${cry}${fate === Fate.Found ? "" : "."} The shortest way: ${route}.`
        : scene.advice,
      watch: cry || this.watch.description(),
      draw: instruct(lacks),
    };
    setPlace(
      this,
      name,
      level > 0 ? `game=forest&seed=${seed}&level=${level}` : "game=forest",
      steps,
    );
    write("forest-title", level > 0 ? `Level ${level}` : "Your own map");
    write("forest-kind", `${rows} × ${cols}${bestStars ? ` · best ${starsOf(bestStars)}` : ""}`);
    write("water", Math.max(bottle - steps, 0));
    write("steps", steps);
    write("scent", scent);
    element("scent").style.background = scentInk(scent);
    write("cry", status[this.mode]);
    if (this.mode !== "draw") write("surroundings", isSearching ? this.describeSurroundings() : "");
    write("shortest", route);
    element("forest-helped").hidden = !scene.isHelped;
    element("forest").classList.toggle(
      "thirsty",
      this.mode === "play" && Boolean(scene.isWaterLow) && fate !== Fate.Found,
    );
    field("mode-play").disabled = field("mode-watch").disabled = lacks !== 0;
    field("undo-stroke").disabled = !scene.canUndo;
    element<HTMLMeterElement>("gauge").value = bottle > 0 ? 1 - steps / bottle : 0;
    this.showOutcome();
    this.map.cursor =
      this.mode === "draw" && this.map.canvas.matches(":focus-visible")
        ? this.drawing.cursor
        : undefined;
    this.map.show(scene, isSearching, this.mode === "draw");
  }

  private showOutcome(): void {
    const { fate, level, stars, bestStars, isHelped, outcome, goOn } = this.scene;
    if (fate === Fate.Searching) this.isOutcomeDismissed = false;
    element("outcome").hidden =
      this.mode !== "play" || fate === Fate.Searching || this.isOutcomeDismissed;
    element("outcome").classList.toggle("loss", fate === Fate.Fainted);
    write("outcome-title", outcome);
    write("stars", level > 0 && fate === Fate.Found ? starsOf(stars) : "");
    write(
      "stars-note",
      !stars
        ? ""
        : isHelped
          ? "With help, so these stars are not kept."
          : bestStars && stars > bestStars
            ? "A new best for this level!"
            : stars < 3
              ? "More water left earns more stars."
              : "",
    );
    write("go-on", goOn);
  }

  private step(way: Direction): void {
    const { steps, fate } = this.scene;
    if (fate !== Fate.Searching) return;
    this.show(this.engine.call("forest_step", way));
    if (this.scene.steps === steps) this.map.bump(STEPS[way]);
    if (this.scene.fate === Fate.Searching) return;
    if (this.scene.fate === Fate.Found) celebrate(element("map-room"));
    field("go-on").disabled = true;
    setTimeout(() => (field("go-on").disabled = false), ENDING_GUARD_MS);
  }

  private stepTowards([row, col]: Cell): void {
    const [down, across] = [row - this.scene.row, col - this.scene.col];
    if (Math.abs(down) > Math.abs(across)) this.step(down > 0 ? Direction.Down : Direction.Up);
    else if (across) this.step(across > 0 ? Direction.Right : Direction.Left);
  }
}
