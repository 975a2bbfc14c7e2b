// Turns the pointer and the keys into strokes on the map, and keeps its odds up to date.
import { WorkerClient } from "./worker_client";
import { openDialog } from "./dialogs";
import type { Engine } from "./engine";
import { Brush, Limit } from "./entries";
import type { Scene } from "./entries";
import { attempt, counted, field, onClick, onSubmit, STEPS, wayOf, write } from "./page";
import type { Cell } from "./page";

/** Working out the odds of a large map starts a worker, so it waits for a pause. */
const ODDS_DELAY_MS = 200;

export class Editor {
  cursor: Cell = [0, 0];
  private readonly oddsWorker = new WorkerClient();
  private scene!: Scene;
  /** During a stroke. */
  private brush?: Brush;
  /** How the map looked when the stroke began. */
  private before = "";
  private oddsTimer?: number;

  constructor(
    private readonly engine: Engine,
    private readonly showScene: (scene: Scene) => void,
  ) {
    field("map-rows").max = field("map-cols").max = String(Limit.MapSide);
    field("bottle").max = String(Limit.Water);
    onClick("map-settings", () => this.showSettings());
    onSubmit("map-form", () => this.applySettings());
  }

  private showSettings(): void {
    const { rows, cols, bottle } = this.scene;
    field("map-rows").value = String(rows);
    field("map-cols").value = String(cols);
    field("bottle").value = bottle < 0 ? "" : String(bottle);
    openDialog("map-dialog");
  }

  private applySettings(): void {
    const [rows, cols, water] = ["map-rows", "map-cols", "bottle"].map(
      (id) => field(id).valueAsNumber,
    );
    if (rows !== this.scene.rows || cols !== this.scene.cols)
      this.settle(this.engine.call("forest_resize", rows, cols));
    if (water !== this.scene.bottle) this.settle(this.engine.call("forest_set_water", water));
  }

  begin(): void {
    const scene = this.engine.call("forest_survey");
    this.cursor = [Math.max(scene.row, 0), Math.max(scene.col, 0)];
    this.settle(scene);
  }

  stop(): void {
    this.lift();
    clearTimeout(this.oddsTimer);
    this.oddsWorker.cancel();
  }

  touch(cell: Cell, brush: Brush = this.engine.call("forest_brush", ...cell)): void {
    this.brush = brush;
    this.cursor = cell;
    this.before = this.look();
    this.paintTo(cell);
  }

  drag(cell: Cell): void {
    if (cell[0] !== this.cursor[0] || cell[1] !== this.cursor[1]) this.paintTo(cell);
  }

  lift(isMeant: boolean = true): void {
    if (this.brush === undefined) return;
    this.brush = undefined;
    attempt(() => this.settle(this.engine.call("forest_end_stroke")));
    // A stroke that changed nothing leaves nothing to undo but the one before it.
    if (!isMeant && this.look() !== this.before)
      this.settle(this.engine.call("forest_undo_stroke"));
  }

  press(key: string): boolean {
    const way = wayOf(key);
    const isOnTree = (): boolean =>
      this.engine.call("forest_brush", ...this.cursor) === Brush.FellTree;
    const toggle = isOnTree() ? Brush.FellTree : Brush.PlantTree;
    const brushes: Partial<Record<string, Brush>> = {
      " ": toggle,
      Enter: toggle,
      b: Brush.PutBotanist,
      f: Brush.PutFlower,
    };
    if (way !== undefined) this.moveCursor(STEPS[way]);
    else if (key === "u") this.settle(this.engine.call("forest_undo_stroke"));
    else if (key in brushes) this.touch(this.cursor, brushes[key]);
    else return false;
    this.lift();
    write(
      "surroundings",
      `Row ${this.cursor[0]}, column ${this.cursor[1]}: ${isOnTree() ? "a tree" : "open"}.`,
    );
    return true;
  }

  private look(): string {
    const { address, rows, cols, row, col } = this.scene;
    return `${row},${col},${new TextDecoder().decode(this.engine.bytesAt(address, rows * cols))}`;
  }

  private moveCursor([down, across]: Cell): void {
    const { rows, cols } = this.scene;
    this.cursor = [
      Math.min(Math.max(this.cursor[0] + down, 0), rows - 1),
      Math.min(Math.max(this.cursor[1] + across, 0), cols - 1),
    ];
    this.show(this.scene);
  }

  private paintTo(cell: Cell): void {
    const { brush, cursor } = this;
    if (brush === undefined) return;
    this.cursor = cell;
    attempt(() => this.show(this.engine.call("forest_paint", brush, ...cursor, ...cell)));
  }

  private show(scene: Scene): void {
    this.showScene((this.scene = scene));
  }

  private settle(scene: Scene): void {
    this.show(scene);
    clearTimeout(this.oddsTimer);
    this.oddsWorker.cancel();
    this.showSurvey("…");
    if (!scene.lacks) this.oddsTimer = setTimeout(() => this.askOdds(), ODDS_DELAY_MS);
  }

  private askOdds(): void {
    const task = {
      entry: "forest_odds",
      input: this.engine.call("forest_csv").text,
      seconds: 1,
    } as const;
    this.oddsWorker.run(task, (odds) => this.showSurvey(odds || "unknown"));
  }

  private showSurvey(odds: string): void {
    const { lacks, shortest, bottle } = this.scene;
    const way =
      shortest < 0 ? "No way leads to the flower" : `Shortest: ${counted(shortest, "step")}`;
    write("survey", lacks ? "" : `${way}. With ${bottle} ml, ${odds} find it by luck.`);
  }
}
