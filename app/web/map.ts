// Draws the forest on a canvas, and moves the botanist over it.
import { Camera } from "./camera";
import type { Engine } from "./engine";
import { Fate, Ground } from "./entries";
import type { Scene } from "./entries";
import { MapBitmap } from "./map_bitmap";
import { element, isMotionWelcome } from "./page";
import type { Cell } from "./page";
import { arrowsToRing } from "./ring_arrows";
import {
  paintArrow,
  paintBotanist,
  paintCrown,
  paintFlower,
  paintRing,
  paintScent,
  readInks,
} from "./sprites";
import type { Inks } from "./sprites";

const LEAST_CELL_IN_PLAY = 20;
const LEAST_DETAILED_CELL = 9;
const LEAST_MARKER = 22;
const STEP_MS = 120;
const BUMP_MS = 220;
const FOG_MS = 350;

export class ForestMap {
  readonly canvas = element<HTMLCanvasElement>("map");
  readonly camera = new Camera();
  /** Of the keys, while drawing. */
  cursor?: Cell;
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly ground = new MapBitmap();
  private scene?: Scene;
  private isInFog = false;
  private hasGrid = false;
  private sizing = "";
  private needsFit = true;
  private fogLiftedAt = 0;
  private motion = { from: [0, 0] as Cell, to: [0, 0] as Cell, start: 0, isBump: false };
  private facing = 1;
  private frameRequest = 0;

  constructor(private readonly engine: Engine) {
    new ResizeObserver(() => this.redraw()).observe(element("map-room"));
    matchMedia("(prefers-color-scheme: dark)").onchange = (): void => this.redraw();
  }

  /** Forgets the player's zoom, as for another game. */
  reset(): void {
    this.needsFit = true;
  }

  /** In fog, a large map scrolls with him instead of shrinking. */
  show(scene: Scene, isInFog: boolean, hasGrid: boolean): void {
    const before = this.scene;
    const to: Cell = [scene.row, scene.col];
    const isStep = before && scene.steps === before.steps + 1;
    if (isStep) this.facing = Math.sign(scene.col - before.col) || this.facing;
    this.motion = {
      from: isStep ? this.placeOfBotanist() : to,
      to,
      start: isStep ? performance.now() : 0,
      isBump: false,
    };
    this.needsFit ||= isInFog !== this.isInFog;
    this.ground.uncovered.clear();
    this.fogLiftedAt = isStep && isMotionWelcome() ? performance.now() : -FOG_MS;
    const { style } = element("forest");
    style.setProperty("--rows", String(scene.rows));
    style.setProperty("--across", String(scene.cols));
    style.setProperty("--least-width", `${scene.cols * LEAST_CELL_IN_PLAY}px`);
    this.scene = scene;
    this.isInFog = isInFog;
    this.hasGrid = hasGrid;
    this.redraw(true);
  }

  bump([down, across]: Cell): void {
    const [row, col] = this.motion.to;
    this.facing = across || this.facing;
    this.motion = {
      from: [row + down, col + across],
      to: [row, col],
      start: performance.now(),
      isBump: true,
    };
    this.redraw();
  }

  /** In the canvas's own CSS pixels. */
  pointOf({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const box = this.canvas.getBoundingClientRect();
    return [clientX - box.left, clientY - box.top];
  }

  cellUnder(event: MouseEvent): Cell {
    const [row, col] = this.camera.placeAt(...this.pointOf(event));
    return [Math.floor(row), Math.floor(col)];
  }

  /** The botanist or a flower, wherever its marker is drawn larger than its cell. */
  markerUnder(event: MouseEvent): Cell | undefined {
    if (!this.scene || this.camera.cell >= LEAST_MARKER) return undefined;
    const { row, col, cols } = this.scene;
    const [x, y] = this.pointOf(event);
    const markers = [...this.ground.flowers].map((index): Cell => [
      Math.floor(index / cols),
      index % cols,
    ]);
    const gapTo = (cell: Cell): number => {
      const [markerX, markerY] = this.centreOf(cell);
      return Math.hypot(markerX - x, markerY - y);
    };
    if (row >= 0) markers.push([row, col]);
    return markers
      .filter((cell) => gapTo(cell) <= LEAST_MARKER * 0.6)
      .sort((a, b) => gapTo(a) - gapTo(b))[0];
  }

  redraw(followsBotanist: boolean = false): void {
    const { scene, camera, pen } = this;
    cancelAnimationFrame(this.frameRequest);
    if (!scene || !this.fit(scene)) return;
    const isMoving = this.progress() < 1;
    const [row, col] = this.placeOfBotanist();
    if (this.cursor && followsBotanist)
      camera.follow([this.cursor[0] + 0.5, this.cursor[1] + 0.5], 1);
    else if (this.isInFog ? followsBotanist || isMoving : isMoving)
      camera.follow([row + 0.5, col + 0.5], 5);

    const inks = readInks();
    const isDetailed = camera.cell >= LEAST_DETAILED_CELL;
    this.ground.update(this.cells(scene), scene.rows, scene.cols, inks, !isDetailed);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, camera.width, camera.height);
    pen.imageSmoothingEnabled = camera.cell * devicePixelRatio < 2;
    pen.drawImage(
      this.ground.canvas,
      ...camera.pointOf(0, 0),
      scene.cols * camera.cell,
      scene.rows * camera.cell,
    );
    this.drawRoute(scene, inks.route);
    if (isDetailed) this.drawDetails(scene, inks);
    const isLifting = this.drawLiftingFog(scene, inks.fog);
    if (isDetailed && (this.hasGrid || this.isInFog)) this.drawGrid(scene);
    if (this.isInFog) this.drawRing(scene, [row, col], inks.ring);
    const arrows = this.isInFog ? arrowsToRing(scene, camera) : [];
    for (const { x, y, angle } of arrows) paintArrow(pen, x, y, angle, inks.ring);
    element("ring-note").hidden = arrows.length === 0;
    this.drawMarkers(scene, [row, col], inks);
    element("zoom").hidden =
      camera.showsAll && !camera.isZoomed && camera.cell >= LEAST_CELL_IN_PLAY - 1;
    if (isMoving || isLifting) this.frameRequest = requestAnimationFrame(() => this.redraw());
  }

  private cells({ address, rows, cols }: Scene): Uint8Array {
    return this.engine.bytesAt(address, rows * cols);
  }

  /** False while there is no room, as when the other game is shown. */
  private fit({ rows, cols, row, col }: Scene): boolean {
    const { clientWidth: width, clientHeight: height } = element("map-room");
    const { camera, canvas } = this;
    const sizing = [rows, cols, width, height, devicePixelRatio].join();
    if (width === 0 || height === 0) return false;
    if (sizing !== this.sizing) {
      this.sizing = sizing;
      this.needsFit ||= !camera.isZoomed;
      camera.resize(rows, cols, width, height, LEAST_CELL_IN_PLAY);
      canvas.width = Math.round(camera.width * devicePixelRatio);
      canvas.height = Math.round(camera.height * devicePixelRatio);
      canvas.style.width = `${camera.width}px`;
    }
    if (this.needsFit) {
      camera.fit(this.isInFog ? LEAST_CELL_IN_PLAY : 0);
      camera.lookAt([row + 0.5, col + 0.5]);
    }
    this.needsFit = false;
    return true;
  }

  private progress(): number {
    const { start, isBump } = this.motion;
    return isMotionWelcome()
      ? Math.min(1, (performance.now() - start) / (isBump ? BUMP_MS : STEP_MS))
      : 1;
  }

  private placeOfBotanist(): Cell {
    const { from, to, isBump } = this.motion;
    const away = isBump ? 0.35 * Math.sin(Math.PI * this.progress()) : 1 - this.progress();
    return [to[0] + (from[0] - to[0]) * away, to[1] + (from[1] - to[1]) * away];
  }

  private centreOf([row, col]: Cell): [number, number] {
    return this.camera.pointOf(row + 0.5, col + 0.5);
  }

  private drawDetails(scene: Scene, inks: Inks): void {
    const { camera, pen } = this;
    const [top, left] = camera.placeAt(0, 0).map((place) => Math.max(0, Math.floor(place)));
    const [bottom, right] = camera.placeAt(camera.width, camera.height);
    const cells = this.cells(scene);
    const scents = new Uint16Array(
      cells.buffer,
      scene.scentAddress,
      scene.scentAddress ? cells.length : 0,
    );
    for (let row = top; row < Math.min(bottom, scene.rows); row++) {
      for (let col = left; col < Math.min(right, scene.cols); col++) {
        const index = row * scene.cols + col;
        const ground = cells[index];
        const [x, y] = this.centreOf([row, col]);
        if (ground & Ground.Tree)
          paintCrown(
            pen,
            x,
            y,
            camera.cell,
            ground & Ground.InSight ? inks.crown : inks["old-crown"],
          );
        else if (scents[index] && camera.cell >= 16)
          paintScent(pen, x, y, camera.cell, scents[index]);
        else if (ground & Ground.Trodden) {
          pen.fillStyle = inks.trail;
          pen.fillRect(
            x - camera.cell / 5,
            y - camera.cell / 5,
            0.4 * camera.cell,
            0.4 * camera.cell,
          );
        }
      }
    }
  }

  /** Returns whether any is left. */
  private drawLiftingFog({ cols }: Scene, ink: string): boolean {
    const { camera, pen } = this;
    const left = 1 - (performance.now() - this.fogLiftedAt) / FOG_MS;
    if (left <= 0) return false;
    pen.beginPath();
    for (const index of this.ground.uncovered)
      pen.rect(...camera.pointOf(Math.floor(index / cols), index % cols), camera.cell, camera.cell);
    pen.fillStyle = ink;
    pen.globalAlpha = left;
    pen.fill();
    pen.globalAlpha = 1;
    return true;
  }

  private drawGrid({ rows, cols }: Scene): void {
    const { camera, pen } = this;
    const [[left, top], [right, bottom]] = [camera.pointOf(0, 0), camera.pointOf(rows, cols)];
    pen.fillStyle = "#7773";
    for (let row = 1; row < rows; row++)
      pen.fillRect(left, top + row * camera.cell, right - left, 1);
    for (let col = 1; col < cols; col++)
      pen.fillRect(left + col * camera.cell, top, 1, bottom - top);
  }

  /** A cell may hold the flower if its middle is in the ring. Those on the outer line may, and those
   * on the inner one may not, so both are drawn a little farther out. */
  private drawRing({ scentNear, scentFar, rows, cols }: Scene, botanist: Cell, ink: string): void {
    const { camera, pen } = this;
    const radius = (cells: number): number => (cells > 0 ? (cells + 0.08) * camera.cell : 0);
    pen.save();
    pen.beginPath();
    pen.rect(...camera.pointOf(0, 0), cols * camera.cell, rows * camera.cell);
    pen.clip();
    paintRing(pen, ...this.centreOf(botanist), radius(scentNear), radius(scentFar), ink);
    pen.restore();
  }

  /** No two cells of a shortest way touch unless one follows the other. */
  private drawRoute({ cols }: Scene, ink: string): void {
    const { pen } = this;
    pen.beginPath();
    for (const index of this.ground.route) {
      const [row, col] = [Math.floor(index / cols), index % cols];
      for (const [down, across] of [
        [1, 0],
        [0, 1],
      ]) {
        if (col + across === cols || !this.ground.route.has(index + down * cols + across)) continue;
        pen.moveTo(...this.centreOf([row, col]));
        pen.lineTo(...this.centreOf([row + down, col + across]));
      }
    }
    pen.strokeStyle = ink;
    pen.lineCap = "square";
    pen.lineWidth = Math.max(2, 0.14 * this.camera.cell);
    pen.stroke();
  }

  private drawMarkers({ row, cols, fate }: Scene, botanist: Cell, inks: Inks): void {
    const { camera, pen, motion } = this;
    const size = Math.max(camera.cell, LEAST_MARKER);
    for (const index of this.ground.flowers)
      paintFlower(pen, ...this.centreOf([Math.floor(index / cols), index % cols]), size);
    const stride = motion.isBump ? 0 : Math.sin(2 * Math.PI * this.progress());
    if (row >= 0)
      paintBotanist(pen, ...this.centreOf(botanist), size, {
        facing: this.facing,
        stride,
        hasFainted: fate === Fate.Fainted,
        hasFound: fate === Fate.Found,
      });
    // Without motion, the outline alone shows a bump, so it stays.
    const isBumping = motion.isBump && (this.progress() < 1 || !isMotionWelcome());
    const outlined = isBumping ? motion.from : this.cursor;
    if (!outlined) return;
    pen.strokeStyle = motion.isBump ? inks.trail : inks.route;
    pen.lineWidth = 3;
    pen.strokeRect(...camera.pointOf(...outlined), camera.cell, camera.cell);
  }
}
