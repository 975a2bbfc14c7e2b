// The students' page: joins the editor, the saved work and the checker's worker.
import { byId, showStatus } from "./dom";
import { createEditor, goToLine, replaceSource } from "./editor";
import { setUpHandIn } from "./hand_in";
import type { Checked, CompilerMessage, Ran } from "./messages";
import { setUpOpening } from "./open_file";
import { showMessages } from "./remarks";
import { showReport } from "./report";
import { settings } from "./settings";
import { setUpTabs, showPanel } from "./tabs";
import { currentInput, type Input, setInput, setUpInput, showRun } from "./trial";
import { setUpVersionList } from "./version_list";
import { Versions } from "./versions";
import { WorkerClient } from "./worker_client";

const FULL_MARK = 100;
const NOT_BUILT = "It does not compile. Mend the first error, and try again.";

const { exercise, rubric } = settings;
const versions = new Versions(exercise, settings.course);
const editor = createEditor(versions.list()[0]?.source ?? settings.starter, onEdit);
const worker = new WorkerClient();
let isWorking = false;
let isStored = true;
let lastRun: { source: string; input: Input } | undefined;
let lastChecked: string | undefined;

function getSource(): string {
  return editor.state.doc.toString();
}

function markStaleResults(): void {
  const source = getSource();
  byId("checks-stale").hidden = lastChecked === undefined || lastChecked === source;
  byId("trial-stale").hidden =
    !lastRun || (lastRun.source === source && lastRun.input === currentInput());
}

function onEdit(isReplaced: boolean): void {
  isStored = isReplaced ? versions.keep(getSource()) : versions.save(getSource());
  byId("unsaved").hidden = isStored;
  byId("saved").hidden = !isStored;
  markStaleResults();
}

function load(source: string, name: string): void {
  // Another tab may have moved on from the version that this one shows.
  const shown = getSource();
  const isListed = versions.list().some((version) => version.source === shown);
  if (!isListed && shown !== settings.starter) versions.keep(shown);
  replaceSource(editor, source);
  showStatus(`This is ${name}. What you had is under "Earlier versions".`);
}

/* ---- Run and Check ---- */

function setWorking(value: boolean): void {
  isWorking = value;
  // A button that is really disabled would lose the keyboard's focus.
  for (const id of ["run", "check"]) byId(id).setAttribute("aria-disabled", String(value));
}

/** The job gives the status to show when it is done. */
async function work(doing: string, job: (source: string) => Promise<string>): Promise<void> {
  if (isWorking) return;
  setWorking(true);
  showStatus(
    worker.isReady ? `${doing}…` : `${doing}… The first time takes a little longer.`,
    true,
  );
  try {
    showStatus(await job(getSource()));
  } catch (error) {
    showStatus(
      `The checker stopped, and is starting afresh. Try again. (${(error as Error).message})`,
    );
  }
  setWorking(false);
  markStaleResults();
}

function present(panel: "trial" | "checks", source: string, messages: CompilerMessage[]): void {
  // If the student has typed meanwhile, the lines may have moved.
  showMessages(editor, source === getSource() ? messages : []);
  showPanel(panel);
  byId(panel).scrollTop = 0;
}

function describeRun({ isBuilt, errors }: Ran): string {
  if (!isBuilt) return NOT_BUILT;
  if (errors.length > 0) return "It ran, and something went wrong. The reason is above the output.";
  return "It ran to its end. Press Check to see whether it is right.";
}

function describeCheck({ mark, messages }: Checked): string {
  if (messages.some(({ kind }) => kind === "error")) return NOT_BUILT;
  const next =
    mark === FULL_MARK ? 'Now press "Save the hand-in".' : "The report says what to mend next.";
  return `Mark: ${mark} of ${FULL_MARK}. ${next}`;
}

function run(): void {
  void work("Running", async (source) => {
    const input = currentInput();
    const clock = input.clock || Math.floor(Date.now() / 1000);
    const ran = await worker.ask({ kind: "run", exercise, source, file: input.file, clock });
    lastRun = { source, input };
    showRun(ran);
    present("trial", source, ran.messages);
    return describeRun(ran);
  });
}

function runCase(input: Input): void {
  if (isWorking) return;
  setInput(input);
  showPanel("trial");
  byId("trial").focus();
  run();
}

function check(): void {
  void work("Checking", async (source) => {
    const checked = await worker.ask({ kind: "check", exercise, source, rubric });
    lastChecked = source;
    showReport(checked.html, runCase);
    present("checks", source, checked.messages);
    return describeCheck(checked);
  });
}

/* ---- Events ---- */

function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  if (event.key === "Enter") (event.shiftKey ? check : run)();
  // Out of habit. The browser would save the page, without the work.
  else if (event.key === "s") showStatus('For a file of your work, press "Save the hand-in".');
  else return;
  event.preventDefault();
  event.stopPropagation();
}

function onLineLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#line-"]');
  if (!link) return;
  event.preventDefault();
  goToLine(editor, Number(link.hash.slice("#line-".length)));
}

byId("heading").append(...byId("task").querySelectorAll("h1"));
setUpTabs();
setUpInput(markStaleResults);
setUpOpening(load);
setUpVersionList(versions, getSource, load);
setUpHandIn(getSource);
byId("run").addEventListener("click", run);
byId("check").addEventListener("click", check);
byId("reading").addEventListener("click", onLineLink);
for (const button of document.querySelectorAll("dialog .close"))
  button.addEventListener("click", () => button.closest("dialog")?.close());
addEventListener("keydown", onShortcut, true);
addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(versions.prefix) && newValue && !isWorking)
    showStatus('You have worked in another tab. That work is under "Earlier versions".');
});
addEventListener("beforeunload", (event) => {
  if (!isStored) event.preventDefault();
});
