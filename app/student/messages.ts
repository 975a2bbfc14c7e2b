// What the students' page and its worker tell each other.

/** The compiler comes packed, as the page holds it. */
export interface Start {
  kind: "start";
  compiler: Uint8Array;
}

export interface Program {
  exercise: string;
  source: string;
}

export interface Check extends Program {
  kind: "check";
  /** As `dewdrop check --print-rubric` prints it. */
  rubric: string;
}

export interface Run extends Program {
  kind: "run";
  /** The input file's exact text. */
  file: string;
  /** What time(NULL) gives. */
  clock: number;
}

export interface CompilerMessage {
  kind: "error" | "serious" | "warning";
  /** From 1, or 0 where it has no place. */
  line: number;
  column: number;
  text: string;
  /** A plain sentence for a beginner, or "". */
  advice: string;
}

export interface Checked {
  kind: "checked";
  messages: CompilerMessage[];
  mark: number;
  /** The report, as app/check/page/html_report.h describes it. Others' text in it is escaped. */
  html: string;
}

export interface Ran {
  kind: "ran";
  messages: CompilerMessage[];
  isBuilt: boolean;
  output: string;
  /** Why it crashed or was stopped, and its stray accesses. Each text is a clause. */
  errors: { line: number; text: string }[];
}

/** Trouble of our own, after which the worker must be started afresh. */
export interface Failed {
  kind: "failed";
  text: string;
}

/** Each request gets one reply, in order. A Start gets "ready". */
export type Request = Start | Check | Run;
export type Reply = { kind: "ready" } | Checked | Ran | Failed;
