// Draws the bubbles. Each keeps its element for life, so that style sheets can animate it.
import type { Position } from "./entries";
import { element, make } from "./page";

export const COLOUR_NAMES = [
  "blue",
  "green",
  "red",
  "violet",
  "yellow",
  "orange",
  "cyan",
  "pink",
  "grey",
];

/** In cells, as games.css has it. */
const PREVIEW_WIDTH = 1.2;

export class Board {
  readonly root = element("board");
  private readonly cursor = element("cursor");
  private readonly tag = element("tag");
  private bubbles: (HTMLElement | undefined)[] = [];
  private look = "";
  private rows = 1;
  private cols = 1;

  show({ rows, cols, cells, isMove, nextColumn }: Position): void {
    const look = `${cols}:${cells.map(([colour]) => colour)}:${nextColumn}`;
    if (look === this.look && !isMove) return;
    const hasPreview = nextColumn.length > 0;
    const before = this.bubbles;
    Object.assign(this, { look, rows, cols });
    const { style } = element("bubbles");
    style.setProperty("--rows", String(rows));
    style.setProperty("--cols", String(cols));
    style.setProperty("--across", String(cols + (hasPreview ? PREVIEW_WIDTH : 0)));
    element("tray").classList.toggle("previewing", hasPreview);
    element("next-column").replaceChildren(
      ...nextColumn.map((colour) => make("i", `bubble ${COLOUR_NAMES[colour]}`)),
    );
    this.bubbles = cells.map(([colour, from], index): HTMLElement | undefined => {
      if (colour < 0) return undefined;
      const isNew = !isMove || !before[from];
      const bubble = (!isNew && before[from]) || this.root.appendChild(document.createElement("i"));
      if (!isNew) before[from] = undefined;
      bubble.className = `bubble ${COLOUR_NAMES[colour]}${isMove && isNew ? " arriving" : ""}`;
      this.place(bubble, index);
      return bubble;
    });
    for (const gone of before) {
      gone?.classList.add("popped");
      if (isMove) setTimeout(() => gone?.remove(), 250);
      else gone?.remove();
    }
  }

  /** Gives just those bubbles the class. */
  mark(className: "lit" | "advised" | "played", cells: number[]): void {
    const marked = new Set(cells);
    this.bubbles.forEach((bubble, index) => bubble?.classList.toggle(className, marked.has(index)));
  }

  /** The cursor is -1 for none. */
  light(cursor: number, cells: number[], tag: string): void {
    this.mark("lit", cells);
    this.cursor.hidden = cursor < 0;
    this.tag.hidden = cells.length === 0;
    this.tag.textContent = tag;
    this.place(this.cursor, cursor);
    this.place(this.tag, cells.length > 0 ? Math.min(...cells) : 0);
    // It stands above the group, but never beyond the board, where the screen may end.
    const { style } = this.tag;
    style.top = `max(${style.top} - 1.7rem, -0.25rem)`;
    style.left = `min(${style.left}, 100% - ${tag.length}ch - 1rem)`;
  }

  /** -1 off the board. */
  cellUnder({ clientX, clientY }: MouseEvent): number {
    const box = this.root.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * this.rows);
    const col = Math.floor(((clientX - box.left) / box.width) * this.cols);
    return row < 0 || row >= this.rows || col < 0 || col >= this.cols ? -1 : row * this.cols + col;
  }

  private place(item: HTMLElement, index: number): void {
    item.style.top = `${(100 * Math.floor(index / this.cols)) / this.rows}%`;
    item.style.left = `${(100 * (index % this.cols)) / this.cols}%`;
  }
}
