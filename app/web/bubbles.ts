// Turns the pointer and the keys into calls on the match, and shows its state.
import { WorkerClient } from "./worker_client";
import { Board, COLOUR_NAMES } from "./board";
import { ask, openDialog } from "./dialogs";
import type { Engine } from "./engine";
import { Errand } from "./entries";
import type { Position } from "./entries";
import { deal, firstLink, linkForAnother, linkOf, showKinds } from "./new_game";
import {
  attempt,
  celebrate,
  counted,
  download,
  element,
  field,
  isTouchScreen,
  onClick,
  reportProgress,
  showCard,
  showPanel,
  STEPS,
  wayOf,
  withCommas,
  write,
} from "./page";
import type { Cell, Game } from "./page";
import { showScores } from "./scores";

const SHOWN_MOVE_MS = 600;
/** The key that does what each button does. */
const BUTTON_KEYS = {
  undo: "u",
  "undo-last": "u",
  redo: "r",
  hint: "t",
  "show-me": "s",
  aim: "c",
  again: "n",
  "again-too": "n",
  "best-scores": "b",
  cancel: "Escape",
  stop: "Escape",
  "close-ending": "Escape",
  "close-review": "Escape",
  review: "v",
  "review-too": "v",
  hold: " ",
  "one-move": ".",
  "last-mistake": "ArrowLeft",
  "next-mistake": "ArrowRight",
  "from-here": "Enter",
};

export class Bubbles implements Game {
  readonly name = "bubbles";
  private readonly board = new Board();
  private readonly solver = new WorkerClient();
  private position!: Position;
  private cursor = -1;
  private isTouch = isTouchScreen();
  private isEndingDismissed = false;
  private questionNumber = -1;
  private showTimer?: number;
  /** The solver's game is paused. */
  private isHeld = false;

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
    onClick("kinds", () => showKinds(engine, this.position, (link) => this.dealAfresh(link)));
  }

  follow(link: URLSearchParams): void {
    const isNamed = [...link.keys()].some((key) => key !== "game");
    this.begin(deal(this.engine, isNamed ? link : firstLink(), true));
  }

  resume(name: string): void {
    this.begin(this.engine.call("bubbles_resume", name));
  }

  open(name: string, bytes: Uint8Array, resumes: boolean, number: number = 0): void {
    const reply = this.engine.call("bubbles_open", bytes, number, resumes);
    if (!("boards" in reply)) return this.begin(reply);
    write("set-question", `${name}: ${reply.doubt}`);
    field("set-number").max = String(reply.boards);
    element("set-form").onsubmit = (): void =>
      void attempt(() => this.open(name, bytes, resumes, field("set-number").valueAsNumber), name);
    openDialog("set-dialog");
  }

  startToShare(): string | undefined {
    return this.position.deal ? undefined : this.engine.call("bubbles_record", true).text;
  }

  saveRecord(): void {
    download("bubbles.record", this.engine.call("bubbles_record", false).text);
  }

  press(key: string): boolean {
    const { engine } = this;
    const { mistake, isOver, aimsToClear, errand } = this.position;
    const way = wayOf(key);
    if (way !== undefined && mistake) {
      this.show(engine.call("bubbles_show_mistake", mistake.rank + STEPS[way][0] + STEPS[way][1]));
    } else if (way !== undefined) {
      this.moveCursor(STEPS[way]);
    }
    const actions: Partial<Record<string, () => Position | void>> = {
      Enter: () => this.confirm(),
      ".": () => this.stepSolver(),
      u: () => engine.call("bubbles_undo"),
      r: () => engine.call("bubbles_redo"),
      R: () => engine.call("bubbles_restart"),
      t: () => this.askSolver(Errand.Hint),
      s: () => this.askSolver(isOver ? Errand.Replay : Errand.ShowMe),
      v: () => this.askSolver(Errand.Review),
      c: () => engine.call("bubbles_aim", !aimsToClear),
      n: () => void attempt(() => this.dealAfresh(linkForAnother(this.position))),
      b: () => showScores(engine),
      Escape: (): Position => {
        this.isEndingDismissed = errand === Errand.None || errand === Errand.Verdict;
        return engine.call("bubbles_stop");
      },
    };
    const action = actions[key === " " ? "Enter" : key];
    const position = action?.();
    if (position) this.show(position);
    return Boolean(action) || way !== undefined;
  }

  pause(): void {
    this.isHeld = true;
    if (this.position) this.paceShowing();
  }

  private dealAfresh(link: URLSearchParams): void {
    this.begin(deal(this.engine, link, false));
  }

  private begin(position: Position): void {
    this.cursor = this.questionNumber = -1;
    this.isEndingDismissed = false;
    this.show(position, true);
  }

  private get isShowing(): boolean {
    const { errand, question } = this.position;
    return (errand === Errand.ShowMe || errand === Errand.Replay) && !question;
  }

  /** What Space and Enter do. */
  private confirm(): Position {
    if (this.position.mistake) return this.engine.call("bubbles_play_from_here");
    if (!this.isShowing) return this.engine.call("bubbles_play", this.cursor);
    this.isHeld = !this.isHeld;
    return { ...this.position, isMove: 0 };
  }

  private stepSolver(): Position | void {
    if (!this.isShowing || this.position.advice < 0) return;
    this.isHeld = true;
    return this.engine.call("bubbles_show_next");
  }

  /** Help marks the board for good, so each game asks before its first. */
  private askSolver(errand: Errand): void {
    const { isHelped, isOver, wouldMark } = this.position;
    const isForEnd = errand === Errand.Review || errand === Errand.Replay;
    const go = (): void => {
      this.isHeld = false;
      this.show(this.engine.call("bubbles_ask", errand));
    };
    if (isForEnd !== Boolean(isOver)) return;
    const isHarmless = isForEnd ? !wouldMark : isHelped;
    if (isHarmless) return go();
    const text = isForEnd
      ? "This score stays your own. But once you have seen the solver’s moves, another game on this same board is marked “helped”."
      : "A game with the solver’s help is marked “helped” in the high scores.";
    const title =
      { [Errand.Hint]: "Take a hint", [Errand.Review]: "Review the game" }[errand as number] ??
      "Watch the solver";
    ask(`${title}?`, text, { "Not now": () => {}, [title]: go });
  }

  private groupAt(cell: number): number[] {
    const { canPop, cells } = this.engine.call("bubbles_group", cell);
    return canPop ? cells : [];
  }

  private show(position: Position, isNew: boolean = false): void {
    const { name, moves, undone, isOver, advice, mistake } = (this.position = position);
    reportProgress({ game: this.name, save: name, link: linkOf(position), moves, isNew });
    this.board.show(position);
    this.board.mark("advised", this.groupAt(mistake?.better ?? advice));
    this.board.mark("played", this.groupAt(mistake?.played ?? -1));
    write("preset", position.title);
    write("score", withCommas(position.score));
    write("lesson", `${position.lesson} ${position.specialRules}`);
    element("helped").hidden = !position.isHelped;
    field("aim").checked = Boolean(position.aimsToClear);
    field("undo").disabled = field("undo-last").disabled = moves === 0;
    field("redo").disabled = undone === 0;
    field("last-mistake").disabled = !mistake || mistake.rank === 0;
    field("next-mistake").disabled = !mistake || mistake.rank + 1 === mistake.count;
    field("from-here").disabled = !mistake;
    showPanel("bubbles-tools", this.choosePanel(), this.board.root);
    this.showEnding();
    this.paceShowing();
    this.serveSolver();
    if (advice >= 0 && !isOver) this.cursor = advice;
    this.point(this.cursor);
  }

  private choosePanel(): string {
    const { errand, question, isOver } = this.position;
    if (question && errand !== Errand.Verdict) return "thinking";
    if (this.isShowing) return "showing";
    if (errand === Errand.Review) return "reviewing";
    return isOver ? "over" : "playing";
  }

  private showEnding(): void {
    const { isOver, isMove, isNewBest, score, left, verdict, praise } = this.position;
    const isAtEnd = this.choosePanel() === "over";
    if (!isOver) this.isEndingDismissed = false;
    write("verdict", isNewBest ? "Your new best!" : left === 0 ? "Cleared!" : "No groups left");
    write("final-score", withCommas(score));
    write("solver-score", verdict ? withCommas(verdict.score) : "…");
    write("praise", praise);
    showCard("ending", isAtEnd && !this.isEndingDismissed, this.board.root);
    if (isAtEnd && isMove && (left === 0 || isNewBest)) celebrate(element("tray"));
  }

  private paceShowing(): void {
    const hasMove = this.isShowing && this.position.advice >= 0;
    clearTimeout(this.showTimer);
    if (hasMove && !this.isHeld)
      this.showTimer = setTimeout(
        () => this.show(this.engine.call("bubbles_show_next")),
        SHOWN_MOVE_MS,
      );
    element("hold").dataset.isRunning = String(!this.isHeld);
    write("hold-label", this.isHeld ? "Play" : "Pause");
    field("hold").disabled = field("one-move").disabled = !hasMove;
  }

  /** Passes the match's question to the worker. */
  private serveSolver(): void {
    const { question, questionNumber, seconds } = this.position;
    const bar = element<HTMLProgressElement>("progress");
    if (questionNumber === this.questionNumber) return;
    this.questionNumber = questionNumber;
    this.solver.cancel();
    if (!question) return;
    bar.value = 0;
    this.solver.run(
      { entry: "bubbles_think", input: question, seconds },
      (answer) => this.show(this.engine.call("bubbles_answer", answer)),
      (done) => (bar.value = done),
    );
  }

  private describeGroup(cell: number): string {
    const { cells, advice, reason, aim, moves } = this.position;
    const at = this.groupAt(cell).length > 0 || advice < 0 ? cell : advice;
    const group = this.engine.call("bubbles_group", at);
    const colour = COLOUR_NAMES[cells[at]?.[0]];
    if (!group.canPop && moves === 0)
      return `${aim} ${this.isTouch ? "Tap" : "Click"} a group to begin.`;
    if (!group.canPop)
      return colour
        ? "A lone bubble cannot be popped."
        : `${counted(this.position.left, "bubble")} left.`;
    const worth = `${group.cells.length} ${colour} for ${counted(group.points, "point")}.`;
    if (group.cells.includes(advice)) return `Hint: ${worth} ${reason}`;
    if (this.board.root.matches(":focus-visible")) return `${worth} Space pops them.`;
    return this.isTouch ? `${worth} Tap again to pop them.` : worth;
  }

  private describe(cell: number): string {
    const { errand, mistake, advice, left } = this.position;
    switch (this.choosePanel()) {
      case "thinking":
        return errand === Errand.Review ? "Going through your moves…" : "The solver is thinking…";
      case "showing":
        return advice < 0
          ? "That was the solver’s game."
          : "The solver plays the ringed group next.";
      case "reviewing":
        return mistake
          ? `${mistake.text} You popped the crossed group. The ringed one was better.`
          : "The solver found no move that lost points.";
      case "over":
        return left === 0
          ? "You cleared the board."
          : `The game is over, with ${counted(left, "bubble")} left.`;
      default:
        return this.describeGroup(cell);
    }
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
