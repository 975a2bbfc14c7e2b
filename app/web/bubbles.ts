// Turns the pointer, the keys and the solver's answers into moves of Bubble Breaker.
import { Background } from "./background";
import { Board, COLOUR_NAMES } from "./board";
import { deal, prepareForm, showForm, spell } from "./dealer";
import type { Engine, Group, Position, Solution } from "./engine";
import {
  attempt,
  download,
  element,
  field,
  onClick,
  random,
  showLink,
  STEPS,
  wayOf,
  write,
} from "./page";
import type { Game } from "./page";
import { showScores } from "./scores";
import { Stored } from "./storage";

const HINT_SECONDS = 0.8;
const SOLVE_SECONDS = 3;
const SHOWN_MOVE_MS = 380;

export class Bubbles implements Game {
  link = "";
  private readonly board = new Board();
  private readonly solver = new Background();
  private readonly save = new Stored("bubbles.save");
  private readonly savedLink = new Stored("bubbles.link");
  private position!: Position;
  private cursor = -1;
  private undone = 0;
  /** A new game replaces the saved one only with its first move. */
  private isKept = false;
  /** The rest of the solver's game, while the player keeps to it. */
  private plan: number[] = [];
  private bestOfSolver = -Infinity;
  private showTimer?: number;

  constructor(private readonly engine: Engine) {
    const root = this.board.root;
    let isTouch = false;
    root.onpointerdown = ({ pointerType }: PointerEvent): void =>
      void (isTouch = pointerType !== "mouse");
    root.onpointermove = root.onpointerleave = (event: PointerEvent): void => {
      const cell = this.board.cellUnder(event);
      if (event.pointerType === "mouse" && !this.showTimer && cell !== this.cursor)
        this.point(cell);
    };
    // A finger cannot hover, so its first tap lights the group.
    root.onclick = (event: MouseEvent): void => {
      const cell = this.board.cellUnder(event);
      if (isTouch && !this.groupAt(this.cursor).cells.includes(cell)) this.point(cell);
      else this.pop(cell);
    };
    for (const [id, key] of Object.entries({
      undo: "u",
      redo: "r",
      restart: "R",
      hint: "t",
      "show-me": "s",
      new: "n",
      again: "n",
      cancel: "Escape",
    })) {
      onClick(id, () => this.press(key));
    }
    onClick("save-record", () => download("bubbles.record", this.position.record));
    prepareForm(engine, (link) => this.deal(link));
  }

  start(link: URLSearchParams): void {
    const saved = this.save.load((text): Position => this.engine.send("bubbles_resume", text));
    const isSaved = saved && spell(link) === this.savedLink.text();
    const isNamed = !isSaved && [...link.keys()].some((key) => key !== "game");
    if (isNamed && attempt(() => this.deal(link), "the link")) return;
    if (saved) this.begin(saved, this.savedLink.text() || "game=bubbles");
    else this.deal(new URLSearchParams());
    this.isKept = Boolean(saved);
  }

  open(name: string, bytes: Uint8Array, number: number = 0): void {
    type Reply = Position | { boards: number; question: string };
    const reply: Reply = this.engine.send("bubbles_open", bytes, number, random());
    if (!("boards" in reply)) return this.begin(reply, "game=bubbles");
    write("set-question", `${name}: ${reply.question}`);
    field("set-number").max = String(reply.boards);
    element("set-form").onsubmit = ({ submitter }: SubmitEvent): void => {
      if (submitter?.getAttribute("value") === "cancel") return;
      attempt(() => this.open(name, bytes, field("set-number").valueAsNumber), name);
    };
    element<HTMLDialogElement>("set-dialog").showModal();
  }

  press(key: string): boolean {
    if (wayOf(key) >= 0) {
      this.moveCursor(wayOf(key));
      return true;
    }
    const actions: Partial<Record<string, () => void>> = {
      " ": () => this.pop(this.cursor),
      Enter: () => this.pop(this.cursor),
      u: () => this.undo(1),
      R: () => this.undo(this.position.moves),
      r: () => this.redo(),
      t: () => this.consult(HINT_SECONDS, () => this.point(this.plan[0], "Hint: ")),
      s: () => this.consult(SOLVE_SECONDS, () => this.showMove()),
      n: () => showForm(this.position),
      Escape: () => this.stopSolver(),
    };
    actions[key]?.();
    return key in actions;
  }

  setShown(isShown: boolean): void {
    if (!isShown && this.showTimer) this.stopSolver();
  }

  private deal(options: URLSearchParams): void {
    const { position, link } = deal(this.engine, options);
    this.begin(position, link);
  }

  private begin(position: Position, link: string): void {
    this.undone = 0;
    this.cursor = -1;
    this.plan = [];
    this.bestOfSolver = -Infinity;
    this.isKept = false;
    showLink(this, link);
    this.show(position, false);
    showScores(this.engine, false);
  }

  private show(position: Position, isMove: boolean): void {
    const { rules, rows, cols, colours, score, left, moves, isOver } = position;
    this.position = position;
    this.stopSolver();
    this.board.show(position, isMove);
    write("kind", `${rules} · ${rows} × ${cols} · ${colours} colour${colours === 1 ? "" : "s"}`);
    write("score", score);
    write("left", left);
    field("undo").disabled = field("restart").disabled = moves === 0;
    field("redo").disabled = this.undone === 0;
    field("hint").disabled = field("show-me").disabled = Boolean(isOver);
    element("ending").hidden = !isOver;
    this.point(this.cursor);
    if (isOver) this.showEnding();
  }

  private keep(): void {
    this.isKept = true;
    if (this.save.save(this.position.save)) this.savedLink.save(this.link);
  }

  private afterMove(position: Position, isMove: boolean): void {
    this.show(position, isMove);
    this.keep();
    if (position.isOver) showScores(this.engine, true);
  }

  private groupAt(cell: number): Group {
    return this.engine.call(
      "bubbles_group",
      Math.floor(cell / this.position.cols),
      cell % this.position.cols,
    );
  }

  private point(cell: number, lead: string = ""): void {
    const { cols, cells, isOver } = this.position;
    const group = this.groupAt(cell);
    const colour = COLOUR_NAMES[cells[cell]?.[0]];
    this.cursor = cell;
    this.board.light(isOver ? -1 : cell, group.canPop ? group.cells : [], `+${group.points}`);
    write(
      "place",
      cell < 0 || isOver ? "" : `Row ${Math.floor(cell / cols)}, column ${cell % cols}.`,
    );
    if (group.canPop)
      write(
        "group",
        `${lead}${group.cells.length} ${colour} bubbles, ${group.points} point${group.points === 1 ? "" : "s"}`,
      );
    else
      write(
        "group",
        isOver ? "" : colour ? `A lone ${colour} bubble` : "Pop groups of two or more.",
      );
  }

  private moveCursor(way: number): void {
    const { rows, cols } = this.position;
    const row = Math.min(Math.max(Math.floor(this.cursor / cols) + STEPS[way][0], 0), rows - 1);
    const col = Math.min(Math.max((this.cursor % cols) + STEPS[way][1], 0), cols - 1);
    this.board.root.focus({ preventScroll: true });
    this.point(this.cursor < 0 ? (rows - 1) * cols : row * cols + col);
  }

  private pop(cell: number): void {
    const { cols } = this.position;
    const group = this.groupAt(cell);
    if (!group.canPop) return;
    this.plan = group.cells.includes(this.plan[0]) ? this.plan.slice(1) : [];
    this.undone = 0;
    // What falls under a finger must not be lit, or the next tap would pop it unseen.
    this.cursor =
      matchMedia("(hover: none)").matches && !this.board.root.matches(":focus-visible") ? -1 : cell;
    this.afterMove(this.engine.call("bubbles_play", Math.floor(cell / cols), cell % cols), true);
  }

  private undo(count: number): void {
    if (this.position.moves === 0) return;
    this.plan = [];
    this.undone += count;
    while (--count > 0) this.engine.call("bubbles_undo");
    this.afterMove(this.engine.call("bubbles_undo"), false);
  }

  private redo(): void {
    if (this.undone === 0) return;
    this.plan = [];
    this.undone--;
    this.afterMove(this.engine.call("bubbles_redo"), true);
  }

  private stopSolver(): void {
    if (!this.position.isOver) this.solver.cancel();
    clearTimeout(this.showTimer);
    this.showTimer = undefined;
    element("thinking").hidden = true;
  }

  private showProgress(text: string, done: number): void {
    element("thinking").hidden = false;
    element<HTMLProgressElement>("progress").value = done;
    write("thought", text);
  }

  private consult(seconds: number, usePlan: () => void): void {
    if (this.position.isOver) return;
    this.stopSolver();
    if (this.plan.length > 0) return usePlan();
    this.showProgress("Thinking…", 0);
    this.solver.run(
      { entry: "bubbles_solve", input: this.position.record, values: [0], seconds },
      (solution?: Solution): void => {
        this.stopSolver();
        if (!solution) return;
        this.plan = solution.moves;
        this.bestOfSolver = Math.max(this.bestOfSolver, solution.score);
        this.position = this.engine.call("bubbles_accept_help");
        if (this.isKept) this.keep();
        usePlan();
      },
      (done, best) => this.showProgress(`Best so far: ${best}`, done),
    );
  }

  private showMove(): void {
    const { moves } = this.position;
    if (this.plan.length === 0) return;
    this.point(this.plan[0]);
    this.showProgress("The solver is playing", moves / (moves + this.plan.length));
    this.showTimer = setTimeout((): void => {
      this.pop(this.plan[0]);
      this.showMove();
    }, SHOWN_MOVE_MS);
  }

  private showEnding(): void {
    write("verdict", this.position.left === 0 ? "Cleared!" : "Game over");
    write("final-score", this.position.score);
    write("solver-score", "…");
    this.solver.run(
      { entry: "bubbles_solve", input: this.position.record, values: [1], seconds: SOLVE_SECONDS },
      (solution?: Solution): void => {
        if (!solution) return;
        this.bestOfSolver = Math.max(this.bestOfSolver, solution.score);
        write("solver-score", `${this.bestOfSolver}${solution.isOptimal ? " (proved)" : ""}`);
      },
    );
  }
}
