// Draws the forest on a canvas.
import { Ground } from "./entries";
import type { Scene } from "./entries";
import { element } from "./page";

const LEAST_CELL_IN_PLAY = 22;
const LEAST_DETAILED_CELL = 9;
const INKS = ["fog", "grass", "old-grass", "tree", "old-tree", "crown", "trail", "route"] as const;
type Inks = Record<(typeof INKS)[number], string>;

export class ForestMap {
  readonly canvas = element<HTMLCanvasElement>("map");
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  /** In the canvas's pixels. */
  private cell = 1;
  private first = { row: 0, col: 0 };

  /** With `follows`, a large map scrolls instead of shrinking. */
  draw(scene: Scene, cells: Uint8Array, follows: boolean, cursor?: [number, number]): void {
    const { rows, cols } = this.fit(scene, follows);
    const style = getComputedStyle(this.canvas);
    const inks = Object.fromEntries(
      INKS.map((ink) => [ink, style.getPropertyValue(`--${ink}`)]),
    ) as Inks;
    const isDetailed = this.cell >= LEAST_DETAILED_CELL * devicePixelRatio;
    const stride = Math.ceil(1 / this.cell);
    const flowers: [number, number][] = [];
    for (let row = this.first.row; row < this.first.row + rows; row++) {
      for (let col = this.first.col; col < this.first.col + cols; col++) {
        const ground = cells[row * scene.cols + col];
        if (ground & Ground.Flower && ground & Ground.Known) flowers.push([row, col]);
        if (ground & Ground.OnRoute || (row % stride === 0 && col % stride === 0))
          this.drawCell(row, col, ground, inks, isDetailed);
      }
    }
    if (isDetailed) this.drawRoute(scene, cells, inks.route);
    if (scene.row >= 0) this.drawBotanist(scene.row, scene.col);
    for (const [row, col] of flowers) this.drawFlower(row, col);
    if (!cursor) return;
    this.pen.strokeStyle = inks.route;
    this.pen.lineWidth = 3 * devicePixelRatio;
    this.pen.strokeRect(...this.pointOf(...cursor, 0), this.cell, this.cell);
  }

  cellUnder({ clientX, clientY }: MouseEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width / this.cell;
    return [
      this.first.row + Math.floor((clientY - box.top) * scale),
      this.first.col + Math.floor((clientX - box.left) * scale),
    ];
  }

  private fit(scene: Scene, follows: boolean): { rows: number; cols: number } {
    const width = element("map-room").clientWidth * devicePixelRatio;
    const height = Math.max(260, innerHeight - 210) * devicePixelRatio;
    const whole = Math.min(width / scene.cols, height / scene.rows, 64 * devicePixelRatio);
    const cell = follows ? Math.max(whole, LEAST_CELL_IN_PLAY * devicePixelRatio) : whole;
    this.cell = cell >= 3 ? Math.floor(cell) : cell;
    const rows = Math.min(scene.rows, Math.round(height / this.cell - 0.49));
    const cols = Math.min(scene.cols, Math.round(width / this.cell - 0.49));
    this.first = {
      row: Math.max(0, Math.min(scene.row - (rows >> 1), scene.rows - rows)),
      col: Math.max(0, Math.min(scene.col - (cols >> 1), scene.cols - cols)),
    };
    this.canvas.width = cols * this.cell;
    this.canvas.height = rows * this.cell;
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    return { rows, cols };
  }

  private pointOf(row: number, col: number, inset: number = 0.5): [number, number] {
    return [(col - this.first.col + inset) * this.cell, (row - this.first.row + inset) * this.cell];
  }

  private disc(x: number, y: number, radius: number, ink: string): void {
    this.pen.fillStyle = ink;
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  private drawCell(
    row: number,
    col: number,
    ground: number,
    inks: Inks,
    isDetailed: boolean,
  ): void {
    const isClear = ground & Ground.InSight;
    const tree = isClear ? inks.tree : inks["old-tree"];
    const grass = isClear ? inks.grass : inks["old-grass"];
    const way = isDetailed
      ? grass
      : ground & Ground.OnRoute
        ? inks.route
        : ground & Ground.Trodden
          ? inks.trail
          : grass;
    const [x, y] = this.pointOf(row, col);
    this.pen.fillStyle = !(ground & Ground.Known) ? inks.fog : ground & Ground.Tree ? tree : way;
    this.pen.fillRect(...this.pointOf(row, col, 0), Math.ceil(this.cell), Math.ceil(this.cell));
    if (!isDetailed || !(ground & Ground.Known)) return;
    if (ground & Ground.Trodden) this.disc(x, y, 0.2 * this.cell, inks.trail);
    if (!(ground & Ground.Tree)) return;
    this.pen.globalAlpha = isClear ? 1 : 0.35;
    for (const [dx, dy] of [
      [-0.17, 0.12],
      [0.17, 0.12],
      [0, -0.15],
    ]) {
      this.disc(x + dx * this.cell, y + dy * this.cell, 0.24 * this.cell, inks.crown);
    }
    this.pen.globalAlpha = 1;
  }

  /** No two cells of a shortest way touch unless one follows the other. */
  private drawRoute({ cols, shortest }: Scene, cells: Uint8Array, ink: string): void {
    if (shortest < 0) return;
    this.pen.beginPath();
    cells.forEach((ground, index): void => {
      if (!(ground & Ground.OnRoute)) return;
      const [row, col] = [Math.floor(index / cols), index % cols];
      for (const [down, across] of [
        [1, 0],
        [0, 1],
      ]) {
        if (col + across === cols || !(cells[index + down * cols + across] & Ground.OnRoute))
          continue;
        this.pen.moveTo(...this.pointOf(row, col));
        this.pen.lineTo(...this.pointOf(row + down, col + across));
      }
    });
    this.pen.strokeStyle = ink;
    this.pen.lineCap = "round";
    this.pen.lineWidth = 0.14 * this.cell;
    this.pen.stroke();
  }

  /** His straw hat, from above. */
  private drawBotanist(row: number, col: number): void {
    const size = Math.max(this.cell, 14 * devicePixelRatio);
    for (const [radius, ink] of [
      [0.45, "#4a2c0a"],
      [0.41, "#f2cd7a"],
      [0.26, "#c2410c"],
      [0.19, "#f8e0a5"],
    ] as const) {
      this.disc(...this.pointOf(row, col), radius * size, ink);
    }
  }

  private drawFlower(row: number, col: number): void {
    const size = Math.max(this.cell, 16 * devicePixelRatio);
    const [x, y] = this.pointOf(row, col);
    for (let petal = 0; petal < 5; petal++) {
      const angle = (2 * Math.PI * petal) / 5;
      this.disc(
        x + 0.23 * size * Math.sin(angle),
        y - 0.23 * size * Math.cos(angle),
        0.17 * size,
        "#db2796",
      );
    }
    this.disc(x, y, 0.13 * size, "#ffe066");
  }
}
