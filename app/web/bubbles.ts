// Turns the pointer and the keys into calls on the match, and shows its state.
import { Background } from "./background";
import { Board, COLOUR_NAMES } from "./board";
import { deal, linkOf, prepareForm, showForm } from "./dealer";
import type { Engine } from "./engine";
import { Errand } from "./entries";
import type { Position } from "./entries";
import {
  attempt,
  celebrate,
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
import type { Cell, Game } from "./page";
import { showScores } from "./scores";

const SHOWN_MOVE_MS = 420;
const BUTTON_KEYS = {
  undo: "u",
  redo: "r",
  restart: "R",
  hint: "t",
  "show-me": "s",
  aim: "c",
  new: "n",
  again: "n",
  "best-scores": "b",
  cancel: "Escape",
  "close-ending": "Escape",
  "close-review": "Escape",
  review: "v",
  replay: "s",
  "last-mistake": "ArrowLeft",
  "next-mistake": "ArrowRight",
  "from-here": "Enter",
};

export class Bubbles implements Game {
  readonly name = "bubbles";
  link = "";
  private readonly board = new Board();
  private readonly solver = new Background();
  private position!: Position;
  private cursor = -1;
  private isTouch = matchMedia("(hover: none)").matches;
  private isEndingDismissed = false;
  private questionNumber = -1;
  private showTimer?: number;

  constructor(private readonly engine: Engine) {
    const root = this.board.root;
    root.onpointerdown = ({ pointerType }: PointerEvent): void =>
      void (this.isTouch = pointerType !== "mouse");
    root.onpointermove = root.onpointerleave = (event: PointerEvent): void => {
      const cell = this.board.cellUnder(event);
      if (event.pointerType === "mouse" && cell !== this.cursor) this.point(cell);
    };
    let popped = { cell: -1, at: 0 };
    root.onclick = (event: MouseEvent): void => {
      const cell = this.board.cellUnder(event);
      // A finger cannot hover, so its first tap lights the group.
      if (this.isTouch && !this.groupAt(this.cursor).includes(cell)) return this.point(cell);
      if (
        !this.isTouch &&
        event.detail > 1 &&
        cell === popped.cell &&
        event.timeStamp - popped.at < 500
      )
        return;
      popped = { cell, at: event.timeStamp };
      // What falls under a finger must not be lit, or the next tap would pop it unseen.
      this.cursor = this.isTouch ? -1 : cell;
      this.show(engine.call("bubbles_play", cell));
    };
    for (const [id, key] of Object.entries(BUTTON_KEYS)) onClick(id, () => this.press(key));
    onClick("save-record", () =>
      download("bubbles.record", engine.call("bubbles_record", false).text),
    );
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

  startToShare(): string | undefined {
    return this.position.deal ? undefined : this.engine.call("bubbles_record", true).text;
  }

  press(key: string): boolean {
    const { engine } = this;
    const { mistake, isOver, aimsToClear, errand } = this.position;
    const way = wayOf(key);
    if (way !== undefined) {
      if (mistake)
        this.show(
          engine.call("bubbles_show_mistake", mistake.rank + STEPS[way][0] + STEPS[way][1]),
        );
      else this.moveCursor(STEPS[way]);
      return true;
    }
    const actions: Partial<Record<string, () => Position | void>> = {
      Enter: () =>
        mistake ? engine.call("bubbles_play_from_here") : engine.call("bubbles_play", this.cursor),
      u: () => engine.call("bubbles_undo"),
      r: () => engine.call("bubbles_redo"),
      R: () => engine.call("bubbles_restart"),
      t: () => engine.call("bubbles_ask", Errand.Hint),
      s: () => engine.call("bubbles_ask", isOver ? Errand.Replay : Errand.ShowMe),
      v: () => engine.call("bubbles_ask", Errand.Review),
      c: () => engine.call("bubbles_aim", !aimsToClear),
      n: () => showForm(this.position),
      b: () => openDialog("scores-dialog"),
      Escape: (): Position => {
        this.isEndingDismissed = errand === Errand.None || errand === Errand.Verdict;
        return engine.call("bubbles_stop");
      },
    };
    const action = actions[key === " " ? "Enter" : key];
    const position = action?.();
    if (position) this.show(position);
    return Boolean(action);
  }

  pause(): void {
    if (this.position) this.show(this.engine.call("bubbles_stop"));
  }

  private begin(position: Position): void {
    this.cursor = this.questionNumber = -1;
    this.isEndingDismissed = false;
    this.show(position);
  }

  private groupAt(cell: number): number[] {
    const { canPop, cells } = this.engine.call("bubbles_group", cell);
    return canPop ? cells : [];
  }

  private show(position: Position): void {
    const {
      name,
      title,
      rows,
      cols,
      colours,
      score,
      left,
      moves,
      undone,
      isOver,
      advice,
      mistake,
    } = (this.position = position);
    setPlace(this, name, linkOf(position), moves);
    this.board.show(position);
    this.board.mark("advised", this.groupAt(mistake?.better ?? advice));
    this.board.mark("played", this.groupAt(mistake?.played ?? -1));
    write("style", title);
    write("kind", `${rows} × ${cols} · ${counted(colours, "colour")}`);
    write("score", score);
    write("left", left);
    element("helped").hidden = !position.isHelped;
    field("aim").checked = Boolean(position.aimsToClear);
    field("undo").disabled = field("restart").disabled = moves === 0;
    field("redo").disabled = undone === 0;
    element("bubbles").classList.toggle("over", Boolean(isOver));
    showScores(position.scores);
    this.showEnding();
    this.showReview();
    this.serveSolver();
    if (advice >= 0 && !isOver) this.cursor = advice;
    this.point(this.cursor);
  }

  private showEnding(): void {
    const { isOver, isMove, errand, score, left, scores, verdict } = this.position;
    const isAtEnd = Boolean(isOver) && (errand === Errand.None || errand === Errand.Verdict);
    const isBest =
      !this.position.isHelped &&
      scores.length > 1 &&
      Boolean(scores[0].isOwn) &&
      score === scores[0].points;
    if (!isOver) this.isEndingDismissed = false;
    element("ending").hidden = !isAtEnd || this.isEndingDismissed;
    element("new-best").hidden = !isBest;
    write("verdict", left === 0 ? "Cleared!" : "Game over");
    write("final-score", score);
    write("solver-score", verdict ? `${verdict.score}${verdict.isProved ? " (proved)" : ""}` : "…");
    if (isAtEnd && isMove && (left === 0 || isBest)) celebrate(element("tray"));
  }

  private showReview(): void {
    const { mistake, errand, question } = this.position;
    const isReviewing = errand === Errand.Review && !question;
    element("reviewing").hidden = !isReviewing;
    field("last-mistake").disabled = !mistake || mistake.rank === 0;
    field("next-mistake").disabled = !mistake || mistake.rank + 1 === mistake.count;
    field("from-here").disabled = !mistake;
  }

  /** Passes the match's question to the worker, and paces a showing. */
  private serveSolver(): void {
    const { errand, question, questionNumber, seconds, advice } = this.position;
    const isShowing = (errand === Errand.ShowMe || errand === Errand.Replay) && advice >= 0;
    clearTimeout(this.showTimer);
    this.showTimer = isShowing
      ? setTimeout(() => this.show(this.engine.call("bubbles_show_next")), SHOWN_MOVE_MS)
      : undefined;
    element("thinking").hidden = question
      ? errand === Errand.Verdict
      : errand !== Errand.ShowMe && errand !== Errand.Replay;
    write("cancel", question ? "Cancel" : isShowing ? "Stop" : "Back");
    if (!question)
      this.showProgress(
        errand === Errand.Replay ? "The solver’s game" : "The solver is playing",
        1,
      );
    if (questionNumber === this.questionNumber) return;
    this.questionNumber = questionNumber;
    this.solver.cancel();
    if (!question) return;
    this.showProgress("Thinking…", 0);
    this.solver.run(
      { entry: "bubbles_think", input: question, seconds },
      (answer) => this.show(this.engine.call("bubbles_answer", answer)),
      (done, best) =>
        this.showProgress(
          errand === Errand.Review ? "Going through your moves…" : `Best so far: ${best}`,
          done,
        ),
    );
  }

  private showProgress(text: string, done: number): void {
    element<HTMLProgressElement>("progress").value = done;
    write("thought", text);
  }

  private describe(cell: number): string {
    const { cells, isOver, advice, errand, question, mistake, lesson } = this.position;
    if (mistake) return `${mistake.text} You popped the crossed group; the ringed one was better.`;
    if (errand === Errand.Review && !question) return "The solver found no move that lost points.";
    if (isOver) return "";
    const at = this.groupAt(cell).length > 0 || advice < 0 ? cell : advice;
    const group = this.engine.call("bubbles_group", at);
    const colour = COLOUR_NAMES[cells[at]?.[0]];
    if (!group.canPop)
      return colour
        ? `A lone ${colour} bubble cannot be popped.`
        : `${this.isTouch ? "Tap" : "Click"} a group of one colour. ${lesson}`;
    const lead = errand !== Errand.ShowMe && group.cells.includes(advice) ? "Hint: " : "";
    return `${lead}${group.cells.length} ${colour} bubbles, ${counted(group.points, "point")}.${this.isTouch && at === cell ? " Tap again to pop them." : ""}`;
  }

  private point(cell: number): void {
    const { cols, isOver } = this.position;
    const group = this.engine.call("bubbles_group", isOver ? -1 : cell);
    this.cursor = cell;
    this.board.light(isOver ? -1 : cell, group.canPop ? group.cells : [], `+${group.points}`);
    write(
      "place",
      cell < 0 || isOver ? "" : `Row ${Math.floor(cell / cols)}, column ${cell % cols}.`,
    );
    write("group", this.describe(cell));
  }

  private moveCursor([down, across]: Cell): void {
    const { rows, cols } = this.position;
    const row = Math.min(Math.max(Math.floor(this.cursor / cols) + down, 0), rows - 1);
    const col = Math.min(Math.max((this.cursor % cols) + across, 0), cols - 1);
    this.isTouch = false;
    this.board.root.focus({ preventScroll: true });
    this.point(this.cursor < 0 ? (rows - 1) * cols : row * cols + col);
  }
}
