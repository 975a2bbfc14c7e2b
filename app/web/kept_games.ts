// The dialog that lists the kept games, to resume or delete.
import { COLOUR_NAMES } from "./board";
import { closeDialog, fromTemplate, openDialog } from "./dialogs";
import type { Engine } from "./engine";
import { Ground } from "./entries";
import type { KeptGame } from "./entries";
import { inkOf } from "./map_bitmap";
import { attempt, counted, element, make, tell, write } from "./page";
import type { Game } from "./page";
import { readInks } from "./sprites";
import { STORAGE } from "./storage";

const PICTURE_PIXELS = 160;
const TIME_FORMAT = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

function colourOfBubble(colour: number): string {
  const bubble = document.body.appendChild(make("i", COLOUR_NAMES[colour]));
  const ink = getComputedStyle(bubble).getPropertyValue("--colour");
  bubble.remove();
  return ink;
}

function drawPicture(engine: Engine, game: Game, save: string, canvas: HTMLCanvasElement): void {
  const { rows, cols, cells } = engine.call("shelf_picture", save);
  const size = Math.floor(PICTURE_PIXELS / Math.max(rows, cols, 1));
  [canvas.width, canvas.height] = [cols * size, rows * size];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const inks = readInks();
  const colours = COLOUR_NAMES.map((_, colour) => colourOfBubble(colour));
  cells.forEach((cell, index): void => {
    if (cell < 0) return;
    const isBubble = game.name === "bubbles";
    pen.fillStyle = isBubble
      ? colours[cell]
      : cell & Ground.Flower
        ? inks.ring
        : inkOf(cell, inks, true);
    pen.beginPath();
    pen.roundRect(
      (index % cols) * size,
      Math.floor(index / cols) * size,
      size,
      size,
      isBubble ? size : 0,
    );
    pen.fill();
  });
}

/** Each picture replays its game, so of hundreds only those that come into view are drawn. */
function pictureOf(engine: Engine, game: Game, save: string): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const observer = new IntersectionObserver((changes): void => {
    if (!changes.some((change) => change.isIntersecting)) return;
    observer.disconnect();
    // Another tab may have deleted it since it was listed.
    if (STORAGE.read(save) !== null) drawPicture(engine, game, save, canvas);
  });
  observer.observe(canvas);
  return canvas;
}

function describe({ progress, time }: KeptGame, isPresent: boolean): string {
  if (isPresent) return `${progress} · playing now`;
  const isDate = time > 0 && !Number.isNaN(new Date(time).getTime());
  return isDate ? `${progress} · ${TIME_FORMAT.format(time)}` : progress;
}

/** The row stays, with a way to undo, until the dialog is closed. */
function remove(engine: Engine, kept: KeptGame, row: HTMLElement): void {
  const text = STORAGE.read(kept.name);
  const before = [...row.children] as HTMLElement[];
  const undo = make("button", "undo-delete", "Undo");
  engine.call("shelf_delete", kept.name);
  undo.onclick = (): void => {
    // A tab that is playing it may have saved it again since.
    if (STORAGE.read(kept.name) === null && !STORAGE.write(kept.name, text)) return;
    row.replaceChildren(...before);
    before[0].focus();
    showCount();
  };
  row.replaceChildren(make("span", "faint", `Deleted: ${kept.label}`), undo);
  undo.focus();
  showCount();
}

function showCount(): void {
  const count = element("kept-list").querySelectorAll(".choice").length;
  write(
    "kept-count",
    count === 0
      ? "No game is kept. Each is, from its first move."
      : `${counted(count, "game")} kept in this browser.`,
  );
}

export function showKeptGames(engine: Engine, game: Game, present: string): void {
  const rows = engine.call("shelf_list", game.name === "forest").map((kept): HTMLElement => {
    const isPresent = kept.name === present;
    const words = make(
      "span",
      "",
      make("b", "", kept.label),
      make("span", "faint", describe(kept, isPresent)),
    );
    const resume = make("button", "choice", pictureOf(engine, game, kept.name), words);
    const bin = fromTemplate("delete-button");
    const row = make("li", "", resume, bin);
    resume.setAttribute("aria-current", String(isPresent));
    resume.onclick = (): void => {
      closeDialog();
      tell("");
      attempt(() => game.resume(kept.name));
    };
    bin.setAttribute("aria-label", `Delete ${kept.label}`);
    bin.onclick = (): void => remove(engine, kept, row);
    return row;
  });
  element("kept-list").replaceChildren(...rows);
  showCount();
  openDialog("kept-dialog");
}
