// The forest: it plays the expedition, and hands over to watching or drawing.
import { ask } from "./dialogs";
import { Editor } from "./editor";
import type { Engine } from "./engine";
import { Direction, Fate, Ground, Limit, Need } from "./entries";
import type { Scene } from "./entries";
import { listenTo } from "./gestures";
import { showLevels, starsOf } from "./levels";
import { ForestMap } from "./map";
import {
  attempt,
  celebrate,
  counted,
  download,
  element,
  field,
  isTouchScreen,
  onClick,
  reportProgress,
  seedFrom,
  showCard,
  showPanel,
  STEPS,
  tell,
  wayOf,
  wholeNumber,
  write,
} from "./page";
import type { Cell, Game } from "./page";
import { setInDraw, wasInDraw } from "./storage";
import { Watch } from "./watch";

const WAY_NAMES = ["up", "down", "left", "right"];
/** The key that does what each button does. */
const BUTTON_KEYS = {
  "go-on": " ",
  "go-on-too": " ",
  "close-outcome": "Escape",
  "stop-watching": "Escape",
  "play-map": "Escape",
  levels: "n",
  "undo-stroke": "u",
  "watch-too": "w",
};
type Mode = "play" | "watch" | "draw";

function instruct(lacks: number): string {
  if (lacks & Need.Botanist) return "Tap open ground to place the botanist.";
  if (lacks & Need.Flower) return "Tap open ground to place the flower.";
  if (lacks) return "Give him some water, under “Size, water”.";
  return `Drag to draw. ${isTouchScreen() ? "Two fingers move" : "With Shift, it moves"} the map.`;
}

/** Such as "no botanist and no flower". */
function nameLacks(lacks: number): string {
  const names = { botanist: Need.Botanist, flower: Need.Flower, water: Need.Water };
  const missing = Object.entries(names).filter(([, need]) => lacks & need);
  return missing.map(([name]) => `no ${name}`).join(" and ");
}

export class Forest implements Game {
  readonly name = "forest";
  private readonly map: ForestMap;
  private readonly watch: Watch;
  private readonly editor: Editor;
  private mode: Mode = "play";
  private scene!: Scene;
  private isOutcomeDismissed = false;
  /** The last that was played here. Level 0 stands for the one that the player has reached. */
  private lastLevel = { level: 0, save: "" };

  constructor(private readonly engine: Engine) {
    const map = (this.map = new ForestMap(engine));
    const editor = (this.editor = new Editor(engine, (scene) => this.show(scene)));
    this.watch = new Watch(engine, (scene) => this.show(scene));
    listenTo(map, {
      isDrawing: () => this.mode === "draw",
      tap: (event) => this.mode === "play" && this.stepTowards(map.cellUnder(event)),
      touch: (event) => editor.touch(map.markerUnder(event) ?? map.cellUnder(event)),
      drag: (event) => editor.drag(map.cellUnder(event)),
      lift: (isMeant) => editor.lift(isMeant),
    });
    for (const mode of ["watch", "draw"] as const) onClick(`mode-${mode}`, () => this.askFor(mode));
    for (const [id, key] of Object.entries(BUTTON_KEYS)) onClick(id, () => this.press(key));
    WAY_NAMES.forEach((name, way) => onClick(`go-${name}`, () => this.step(way)));
    onClick("empty-map", () => attempt(() => this.begin(engine.call("forest_clear"))));
    onClick("back-to-level", () => attempt(() => this.goBackToLevel()));
    onClick("save-map", () => attempt(() => this.saveMap()));
  }

  follow(link: URLSearchParams): void {
    if (!link.has("level") && !link.has("seed"))
      return this.begin(this.engine.call("forest_go_to_level", 0));
    const level = Number(wholeNumber("the level", link.get("level") ?? "1", 1, Limit.Level));
    this.begin(this.engine.call("forest_level", seedFrom(link.get("seed")), level, true));
  }

  resume(name: string): void {
    this.begin(this.engine.call("forest_resume", name));
  }

  open(_name: string, bytes: Uint8Array, resumes: boolean): void {
    this.begin(this.engine.call("forest_open", bytes, resumes));
  }

  startToShare(): string | undefined {
    return this.engine.call("forest_share").text || undefined;
  }

  saveRecord(): void {
    download("forest.record", this.engine.call("forest_record").text);
  }

  press(key: string): boolean {
    const way = wayOf(key);
    if (key === "n") showLevels(this.engine, this.scene.level, (scene) => this.begin(scene));
    else if (key === "w" && this.mode === "watch") this.watch.next();
    else if (key === "w") this.askFor("watch");
    else if (key === "Escape" && this.mode !== "play") this.setMode("play");
    else if (this.mode === "watch") return this.watch.press(key);
    else if (this.mode === "draw") {
      if (way !== undefined) this.map.canvas.focus({ preventScroll: true });
      return this.editor.press(key);
    } else if (way !== undefined) this.step(way);
    else if (key === " " || key === "Enter") this.goOn();
    else if (key === "R") this.restart();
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

  private saveMap(): void {
    const { lacks } = this.scene;
    download("init.csv", this.engine.call("forest_csv").text);
    if (lacks)
      tell(`The map is saved, but it has ${nameLacks(lacks)}, so it cannot be played yet.`);
  }

  private begin(scene: Scene): void {
    this.scene = scene;
    this.isOutcomeDismissed = false;
    this.reportProgress(true);
    this.setMode(scene.lacks || wasInDraw(scene.name) ? "draw" : "play");
  }

  private reportProgress(isNew: boolean): void {
    const { name, level, seed, steps } = this.scene;
    const link = level > 0 ? `game=forest&seed=${seed}&level=${level}` : "game=forest";
    reportProgress({ game: this.name, save: name, link, moves: steps, isNew });
  }

  /** Both other modes show the flower, which costs a level its stars. */
  private askFor(mode: "watch" | "draw"): void {
    const { wouldSpoil, rows, cols } = this.scene;
    if (!wouldSpoil) return this.setMode(mode);
    const answers: Record<string, () => void> = {
      "Keep playing": () => {},
      "Show the flower": () => this.setMode(mode),
    };
    if (mode === "draw")
      answers["Draw on an empty map instead"] = (): void =>
        void attempt(() => this.begin(this.engine.call("forest_empty", rows, cols)));
    ask(
      "Show the flower?",
      "This map is then marked “helped”, and its stars are not kept.",
      answers,
    );
  }

  private setMode(mode: Mode): void {
    if (mode !== "draw" && this.scene.lacks) return;
    this.watch.setWalking(false);
    this.editor.stop();
    this.map.reset();
    this.mode = element("forest").dataset.mode = mode;
    if (mode === "play") this.show(this.engine.call("forest_play"));
    else (mode === "watch" ? this.watch : this.editor).begin();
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

  private describe(): string {
    const { fate, steps, shortest, advice, lacks } = this.scene;
    const taken = counted(steps, "step");
    if (this.mode === "draw") return instruct(lacks);
    if (this.mode === "watch" && fate === Fate.Searching) return this.watch.description();
    if (this.mode === "watch")
      return fate === Fate.Found ? `He found it in ${taken}.` : `He fainted after ${taken}.`;
    if (fate === Fate.Searching)
      return steps > 0
        ? advice
        : "Find the flower before your water runs out. It is somewhere in the pink ring.";
    return `You took ${taken}. ${shortest < 0 ? "No way leads to the flower." : `The shortest way, in blue, takes ${shortest}.`}`;
  }

  private show(scene: Scene): void {
    const { level, bottle, steps, fate, lacks } = (this.scene = scene);
    const isSearching = this.mode === "play" && fate === Fate.Searching;
    const isThirsty = this.mode === "play" && Boolean(scene.isWaterLow) && fate !== Fate.Found;
    if (level > 0) this.lastLevel = { level, save: scene.name };
    if (level === 0) setInDraw(scene.name, this.mode === "draw");
    this.reportProgress(false);
    write("forest-title", level > 0 ? `Level ${level}` : "Your map");
    write("back-label", this.lastLevel.level > 0 ? `Level ${this.lastLevel.level}` : "Levels");
    write("water", Math.max(bottle - steps, 0));
    write("cry", this.describe());
    if (this.mode !== "draw") write("surroundings", isSearching ? this.describeSurroundings() : "");
    element("back-to-level").hidden = this.mode !== "draw";
    element("forest-helped").hidden = !scene.isHelped || level === 0;
    element("forest").classList.toggle("thirsty", isThirsty);
    field("play-map").disabled = field("mode-watch").disabled = lacks !== 0;
    field("undo-stroke").disabled = !scene.canUndo;
    element<HTMLProgressElement>("gauge").value = bottle > 0 ? 1 - steps / bottle : 0;
    const playPanel = isSearching ? "walking" : "over";
    showPanel("forest-tools", this.mode === "play" ? playPanel : this.mode, this.map.canvas);
    this.showOutcome();
    const isDrawingByKeys = this.mode === "draw" && this.map.canvas.matches(":focus-visible");
    this.map.cursor = isDrawingByKeys ? this.editor.cursor : undefined;
    this.map.show(scene, isSearching, this.mode === "draw");
  }

  private showOutcome(): void {
    const { fate, level, stars, starsNote, outcome, goOn } = this.scene;
    if (fate === Fate.Searching) this.isOutcomeDismissed = false;
    element("outcome").classList.toggle("loss", fate === Fate.Fainted);
    write("outcome-title", outcome);
    write("stars", level > 0 && fate === Fate.Found ? starsOf(stars) : "");
    write("stars-note", `${this.describe()} ${starsNote}`);
    write("go-on", goOn);
    write("go-on-too", goOn);
    showCard(
      "outcome",
      this.mode === "play" && fate !== Fate.Searching && !this.isOutcomeDismissed,
      this.map.canvas,
    );
  }

  private goBackToLevel(): void {
    const { level, save } = this.lastLevel;
    if (this.scene.level > 0) this.setMode("play");
    else if (this.engine.call("shelf_list", true).some(({ name }) => name === save))
      this.resume(save);
    else this.begin(this.engine.call("forest_go_to_level", level));
  }

  private restart(): void {
    const { level, fate, isHelped } = this.scene;
    const go = (): void => this.show(this.engine.call("forest_restart"));
    if (level === 0 || fate === Fate.Searching || isHelped) return go();
    ask(
      "Walk this map again?",
      "You have seen its flower, so no more stars are kept for this map.",
      { "Not now": () => {}, "Walk it again": go },
    );
  }

  private goOn(): void {
    if (this.scene.fate === Fate.Searching) return;
    this.map.reset();
    this.show(this.engine.call("forest_go_on"));
  }

  private step(way: Direction): void {
    const { steps, fate } = this.scene;
    if (fate !== Fate.Searching) return;
    this.show(this.engine.call("forest_step", way));
    if (this.scene.steps === steps) {
      this.map.bump(STEPS[way]);
      write("cry", "You cannot go that way. Trying costs no water.");
    }
    if (this.scene.fate === Fate.Found) celebrate(element("map-room"));
  }

  private stepTowards([row, col]: Cell): void {
    const [down, across] = [row - this.scene.row, col - this.scene.col];
    if (Math.abs(down) > Math.abs(across)) this.step(down > 0 ? Direction.Down : Direction.Up);
    else if (across) this.step(across > 0 ? Direction.Right : Direction.Left);
  }
}
