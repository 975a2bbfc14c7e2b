// The input that Run uses, and what the program made of it.
import { byId, make } from "./dom";
import type { CompilerMessage, Ran } from "./messages";
import { settings } from "./settings";

export interface Input {
  file: string;
  /** What time(NULL) gives, or 0 for the real time. */
  clock: number;
  note: string;
}

/** More than this would take the browser long to lay out, and nobody reads it. */
const MOST_CHARACTERS = 20_000;
const MOST_PROBLEMS = 3;
const SAMPLE: Input = {
  file: settings.sample,
  clock: 0,
  note: "This is the sample. You can edit it.",
};

const field = byId<HTMLTextAreaElement>("input");
/** Kept apart from the field, which would turn a case's CRLF into LF. */
let input = SAMPLE;

export const currentInput = (): Input => input;

function describeInput(): void {
  const sentences = [input.note];
  if (input.file.includes("\r\n")) sentences.push("Its lines end in \\r\\n, as on Windows.");
  if (input.clock !== 0) sentences.push(`time(NULL) gives ${input.clock}.`);
  byId("input-note").textContent = sentences.join(" ");
  byId("use-sample").hidden = input === SAMPLE;
}

export function setInput(given: Input): void {
  input = given;
  field.value = given.file;
  describeInput();
}

export function setUpInput(onChange: () => void): void {
  byId("file-name").textContent = settings.fileName;
  setInput(SAMPLE);
  field.addEventListener("input", () => {
    input = { file: field.value, clock: input.clock, note: "This is your own input." };
    describeInput();
    onChange();
  });
  byId("use-sample").addEventListener("click", () => {
    setInput(SAMPLE);
    field.focus();
    onChange();
  });
}

function makeProblem(line: number, title: string, text: string, advice = ""): HTMLElement {
  const place = line > 0 ? [" ", make("a", { href: `#line-${line}` }, `Line ${line}`)] : [];
  const first = make("p", {}, make("b", {}, title), ` ${text}`, ...place);
  return make("div", { className: "message urgent" }, first, advice && make("p", {}, advice));
}

function makeMessage({ kind, line, text, advice }: CompilerMessage): HTMLElement {
  const title = `The compiler's ${kind === "error" ? "error" : "warning"}:`;
  const problem = makeProblem(line, title, text, advice);
  problem.classList.toggle("urgent", kind !== "warning");
  return problem;
}

function describeOutput({ isBuilt, output }: Ran): string {
  if (!isBuilt) return "The program did not compile, so it has not run.";
  return output === "" ? "The program printed nothing." : "";
}

/** The end stays, since the answer is printed last. */
function shorten(output: string): string {
  if (output.length <= MOST_CHARACTERS) return output;
  const half = MOST_CHARACTERS / 2;
  return `${output.slice(0, half)}\n\n[The middle is left out.]\n\n${output.slice(-half)}`;
}

export function showRun(ran: Ran): void {
  const messages = ran.messages.filter(({ kind }) => ran.isBuilt || kind !== "warning");
  byId("problems").replaceChildren(
    ...ran.errors
      .slice(0, MOST_PROBLEMS)
      .map(({ line, text }) => makeProblem(line, "In this run:", `${text}.`)),
    ...messages.slice(0, MOST_PROBLEMS).map(makeMessage),
  );
  byId("output").textContent = shorten(ran.output);
  byId("output").hidden = ran.output === "";
  byId("output-note").textContent = describeOutput(ran);
}
