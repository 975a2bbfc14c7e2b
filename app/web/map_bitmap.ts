// The map as a picture of one pixel a cell. Only the cells that have changed are painted again.
import { Ground } from "./entries";
import type { Inks } from "./sprites";

export function inkOf(ground: number, inks: Inks, showsWays: boolean): string {
  const isClear = ground & Ground.InSight;
  if (!(ground & Ground.Known)) return inks.fog;
  if (ground & Ground.Tree) return isClear ? inks.tree : inks["old-tree"];
  if (showsWays && ground & Ground.Trodden) return inks.trail;
  return isClear ? inks.grass : inks["old-grass"];
}

export class MapBitmap {
  readonly canvas = document.createElement("canvas");
  /** Indexes of the cells with a flower that is known, and of those on the shortest way. */
  readonly flowers = new Set<number>();
  readonly route = new Set<number>();
  /** And of those that have come out of the fog since this was last cleared. */
  readonly uncovered = new Set<number>();
  private readonly pen = this.canvas.getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  private image = new ImageData(1, 1);
  private painted = new Uint8Array();
  private colours = new Uint32Array();
  private look = "";

  update(cells: Uint8Array, rows: number, cols: number, inks: Inks, showsWays: boolean): void {
    const look = JSON.stringify([rows, cols, inks, showsWays]);
    if (look !== this.look) this.start(rows, cols, inks, showsWays);
    this.look = look;
    const { painted, colours } = this;
    const pixels = new Uint32Array(this.image.data.buffer);
    let [first, last] = [-1, -1];
    for (let i = 0; i < cells.length; i++) {
      const ground = cells[i];
      if (ground === painted[i]) continue;
      if (ground & Ground.Flower) this.flowers.add(i);
      else if (painted[i] & Ground.Flower) this.flowers.delete(i);
      if (ground & Ground.OnRoute) this.route.add(i);
      else if (painted[i] & Ground.OnRoute) this.route.delete(i);
      if (ground & Ground.Known && painted[i] === 0) this.uncovered.add(i);
      pixels[i] = colours[(painted[i] = ground)];
      if (first < 0) first = i;
      last = i;
    }
    const top = Math.floor(first / cols);
    if (first >= 0)
      this.pen.putImageData(this.image, 0, 0, 0, top, cols, Math.floor(last / cols) - top + 1);
  }

  private start(rows: number, cols: number, inks: Inks, showsWays: boolean): void {
    const kinds = 2 * Ground.Flower;
    [this.canvas.width, this.canvas.height] = [kinds, 1];
    for (let ground = 0; ground < kinds; ground++) {
      this.pen.fillStyle = inkOf(ground, inks, showsWays);
      this.pen.fillRect(ground, 0, 1, 1);
    }
    this.colours = new Uint32Array(this.pen.getImageData(0, 0, kinds, 1).data.buffer);
    [this.canvas.width, this.canvas.height] = [cols, rows];
    this.image = new ImageData(cols, rows);
    this.painted = new Uint8Array(rows * cols).fill(kinds);
    this.uncovered.clear();
    this.flowers.clear();
    this.route.clear();
  }
}
