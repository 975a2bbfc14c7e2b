// Turns the pointer and the keys into calls on the match, and shows its state.
import { Background } from "./background";
import { Board, COLOUR_NAMES } from "./board";
import { deal, linkOf, prepareForm, showForm } from "./dealer";
import type { Engine } from "./engine";
import { Errand } from "./entries";
import type { Position } from "./entries";
import {
  attempt,
  counted,
  download,
  element,
  field,
  onClick,
  openDialog,
  setPlace,
  STEPS,
  wayOf,
  write,
} from "./page";
import type { Game } from "./page";
import { showScores } from "./scores";

const SHOWN_MOVE_MS = 380;
const BUTTON_KEYS = {
  undo: "u",
  redo: "r",
  restart: "R",
  hint: "t",
  "show-me": "s",
  new: "n",
  again: "n",
  cancel: "Escape",
  aim: "c",
};

export class Bubbles implements Game {
  readonly name = "bubbles";
  link = "";
  private readonly board = new Board();
  private readonly solver = new Background();
  private position!: Position;
  private cursor = -1;
  private questionNumber = -1;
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
      if (isTouch && !engine.call("bubbles_group", this.cursor).cells.includes(cell))
        this.point(cell);
      else this.pop(cell);
    };
    for (const [id, key] of Object.entries(BUTTON_KEYS)) onClick(id, () => this.press(key));
    onClick("save-record", () => download("bubbles.record", engine.call("bubbles_record").text));
    prepareForm(engine, (link) => this.begin(deal(engine, link, false)));
  }

  follow(link: URLSearchParams): void {
    this.begin(deal(this.engine, link, true));
  }

  resume(name: string): void {
    this.begin(this.engine.call("bubbles_resume", name));
  }

  open(name: string, bytes: Uint8Array, number: number = 0): void {
    const reply = this.engine.call("bubbles_open", bytes, number);
    if (!("boards" in reply)) return this.begin(reply);
    write("set-question", `${name}: ${reply.doubt}`);
    field("set-number").max = String(reply.boards);
    element("set-form").onsubmit = ({ submitter }: SubmitEvent): void => {
      if (submitter?.getAttribute("value") === "cancel") return;
      attempt(() => this.open(name, bytes, field("set-number").valueAsNumber), name);
    };
    openDialog("set-dialog");
  }

  press(key: string): boolean {
    const way = wayOf(key);
    if (way !== undefined) {
      this.moveCursor(STEPS[way]);
      return true;
    }
    const actions: Partial<Record<string, () => void>> = {
      " ": () => this.pop(this.cursor),
      Enter: () => this.pop(this.cursor),
      u: () => this.show(this.engine.call("bubbles_undo")),
      r: () => this.show(this.engine.call("bubbles_redo")),
      R: () => this.show(this.engine.call("bubbles_restart")),
      t: () => this.show(this.engine.call("bubbles_ask", Errand.Hint)),
      s: () => this.show(this.engine.call("bubbles_ask", Errand.ShowMe)),
      c: () => this.show(this.engine.call("bubbles_aim", !this.position.aimsToClear)),
      n: () => showForm(this.position),
      Escape: () => this.pause(),
    };
    actions[key]?.();
    return key in actions;
  }

  pause(): void {
    if (this.position) this.show(this.engine.call("bubbles_stop"));
  }

  private begin(position: Position): void {
    this.cursor = this.questionNumber = -1;
    this.show(position);
  }

  private show(position: Position): void {
    const {
      name,
      rules,
      rows,
      cols,
      colours,
      score,
      left,
      moves,
      undone,
      isOver,
      advice,
      verdict,
    } = (this.position = position);
    setPlace(this, name, linkOf(position));
    this.board.show(position);
    write("kind", `${rules} · ${rows} × ${cols} · ${counted(colours, "colour")}`);
    write("score", score);
    write("left", left);
    element("helped").hidden = !position.isHelped;
    field("undo").disabled = field("restart").disabled = moves === 0;
    field("aim").checked = Boolean(position.aimsToClear);
    field("redo").disabled = undone === 0;
    field("hint").disabled = field("show-me").disabled = Boolean(isOver);
    element("ending").hidden = !isOver;
    write("verdict", left === 0 ? "Cleared!" : "Game over");
    write("final-score", score);
    write("solver-score", verdict ? `${verdict.score}${verdict.isProved ? " (proved)" : ""}` : "…");
    showScores(position.scores);
    this.serveSolver();
    this.point(advice >= 0 ? advice : this.cursor);
  }

  /** Passes the match's question to the worker, and paces a showing. */
  private serveSolver(): void {
    const { errand, question, questionNumber, seconds, advice } = this.position;
    const isShowing = errand === Errand.ShowMe && advice >= 0;
    clearTimeout(this.showTimer);
    this.showTimer = isShowing
      ? setTimeout(() => this.show(this.engine.call("bubbles_show_next")), SHOWN_MOVE_MS)
      : undefined;
    element("thinking").hidden = errand !== Errand.Hint && errand !== Errand.ShowMe;
    if (questionNumber === this.questionNumber) return;
    this.questionNumber = questionNumber;
    this.solver.cancel();
    this.showProgress(isShowing ? "The solver is playing" : "Thinking…", Number(isShowing));
    if (!question) return;
    this.solver.run(
      { entry: "bubbles_think", input: question, seconds },
      (answer) => this.show(this.engine.call("bubbles_answer", answer)),
      (done, best) => this.showProgress(`Best so far: ${best}`, done),
    );
  }

  private showProgress(text: string, done: number): void {
    element<HTMLProgressElement>("progress").value = done;
    write("thought", text);
  }

  private point(cell: number): void {
    const { cols, cells, isOver, advice, errand } = this.position;
    const group = this.engine.call("bubbles_group", cell);
    const colour = COLOUR_NAMES[cells[cell]?.[0]];
    const lead = errand !== Errand.ShowMe && group.cells.includes(advice) ? "Hint: " : "";
    this.cursor = cell;
    this.board.light(isOver ? -1 : cell, group.canPop ? group.cells : [], `+${group.points}`);
    write(
      "place",
      cell < 0 || isOver ? "" : `Row ${Math.floor(cell / cols)}, column ${cell % cols}.`,
    );
    if (group.canPop)
      write(
        "group",
        `${lead}${group.cells.length} ${colour} bubbles, ${counted(group.points, "point")}`,
      );
    else
      write(
        "group",
        isOver ? "" : colour ? `A lone ${colour} bubble` : "Pop groups of two or more.",
      );
  }

  private moveCursor([down, across]: [number, number]): void {
    const { rows, cols } = this.position;
    const row = Math.min(Math.max(Math.floor(this.cursor / cols) + down, 0), rows - 1);
    const col = Math.min(Math.max((this.cursor % cols) + across, 0), cols - 1);
    this.board.root.focus({ preventScroll: true });
    this.point(this.cursor < 0 ? (rows - 1) * cols : row * cols + col);
  }

  private pop(cell: number): void {
    // What falls under a finger must not be lit, or the next tap would pop it unseen.
    this.cursor =
      matchMedia("(hover: none)").matches && !this.board.root.matches(":focus-visible") ? -1 : cell;
    this.show(this.engine.call("bubbles_play", cell));
  }
}
