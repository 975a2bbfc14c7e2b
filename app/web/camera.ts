// Which part of the map is in view, and how large. Lengths are in CSS pixels, and places in cells.
import type { Cell } from "./page";

const LARGEST_CELL = 64;

export class Camera {
  width = 1;
  height = 1;
  cell = 1;
  /** By the player, since the last fit. */
  isZoomed = false;
  private rows = 1;
  private cols = 1;
  private centre: Cell = [0, 0];

  /** The view is as large as the room allows, or as the map needs at cells of `leastCell`. What the
   * player has zoomed to stays. */
  resize(rows: number, cols: number, width: number, height: number, leastCell: number): void {
    Object.assign(this, { rows, cols });
    const cell = Math.max(Math.min(width / cols, height / rows), leastCell);
    this.width = Math.min(width, Math.round(cols * cell));
    this.height = Math.min(height, Math.round(rows * cell));
    this.lookAt(this.centre);
  }

  /** Shows the whole map, or as much as cells of `leastCell` allow. */
  fit(leastCell: number): void {
    this.cell = Math.max(this.wholeCell, leastCell);
    this.isZoomed = false;
  }

  private get wholeCell(): number {
    return Math.min(this.width / this.cols, this.height / this.rows);
  }

  get showsAll(): boolean {
    return this.cols * this.cell <= this.width + 1 && this.rows * this.cell <= this.height + 1;
  }

  lookAt([row, col]: Cell): void {
    const keepIn = (place: number, side: number, room: number): number => {
      const half = room / this.cell / 2;
      return 2 * half >= side ? side / 2 : Math.min(Math.max(place, half), side - half);
    };
    this.centre = [keepIn(row, this.rows, this.height), keepIn(col, this.cols, this.width)];
  }

  /** Moves only as far as to keep `margin` cells in view around the place. */
  follow([row, col]: Cell, margin: number): void {
    const near = (centre: number, place: number, room: number): number => {
      const slack = Math.max(0, room / this.cell / 2 - margin);
      return Math.min(Math.max(centre, place - slack), place + slack);
    };
    this.lookAt([near(this.centre[0], row, this.height), near(this.centre[1], col, this.width)]);
  }

  pan(across: number, down: number): void {
    this.lookAt([this.centre[0] - down / this.cell, this.centre[1] - across / this.cell]);
  }

  /** The place under the point stays there. */
  zoom(factor: number, x: number = this.width / 2, y: number = this.height / 2): void {
    const [row, col] = this.placeAt(x, y);
    const whole = this.wholeCell;
    this.isZoomed = true;
    this.cell = Math.min(Math.max(this.cell * factor, whole), Math.max(LARGEST_CELL, whole));
    this.lookAt([row - (y - this.height / 2) / this.cell, col - (x - this.width / 2) / this.cell]);
  }

  placeAt(x: number, y: number): Cell {
    return [
      this.centre[0] + (y - this.height / 2) / this.cell,
      this.centre[1] + (x - this.width / 2) / this.cell,
    ];
  }

  pointOf(row: number, col: number): [x: number, y: number] {
    return [
      this.width / 2 + (col - this.centre[1]) * this.cell,
      this.height / 2 + (row - this.centre[0]) * this.cell,
    ];
  }
}
