// Sorts and searches the table of students, and keeps the teacher's decisions until they are applied.
// It is plain JavaScript, since the command holds it and is built without Node.

/** @typedef {{ change: string, reason: string }} Decision */

const table = /** @type {HTMLTableElement} */ (document.querySelector("#students"));
const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const statusLine = /** @type {HTMLElement} */ (document.querySelector("#status"));
const rows = [...table.tBodies[0].rows];
const [CHECKER, MARK] = [1, 2];

/** @type {(row: HTMLTableRowElement) => HTMLInputElement[]} */
const inputsOf = (row) => [...row.querySelectorAll("input")];

/** @type {(row: HTMLTableRowElement, field: "value" | "defaultValue") => Decision} */
function decisionIn(row, field) {
  const [change, reason] = inputsOf(row).map((input) => input[field].trim());
  return { change: change.replace("\u2212", "-"), reason };
}

/** @type {(a: Decision, b: Decision) => boolean} */
const isSame = (a, b) => a.change === b.change && a.reason === b.reason;

/** @type {(row: HTMLTableRowElement) => boolean} */
const isPending = (row) => !isSame(decisionIn(row, "value"), decisionIn(row, "defaultValue"));

/** What is wrong with the row's decision, or "".
 * @type {(row: HTMLTableRowElement) => string} */
function faultOf(row) {
  const { change, reason } = decisionIn(row, "value");
  if (change === "") return reason === "" ? "" : "has a reason but no mark; +0 leaves the mark";
  if (!/^[+-]?(100|\d\d?)$/.test(change)) return "needs a whole mark such as 70, -10 or +5";
  const hasNoMark = row.cells[CHECKER].textContent === "";
  return hasNoMark && /^[+-]/.test(change) ? "has no mark to move" : "";
}

/** @type {(row: HTMLTableRowElement) => void} */
function showMark(row) {
  const { change } = decisionIn(row, "value");
  const checked = row.cells[CHECKER].textContent ?? "";
  const isFaulty = faultOf(row) !== "";
  inputsOf(row)[0].setAttribute("aria-invalid", String(isFaulty));
  const mark = Number(change) + (/^[+-]/.test(change) ? Number(checked) : 0);
  row.cells[MARK].textContent =
    change === "" || isFaulty ? checked : String(Math.max(0, Math.min(mark, 100)));
}

function showStatus() {
  const count = rows.filter(isPending).length;
  statusLine.textContent = count === 0 ? "" : `Not yet in the reports and sheets: ${count}.`;
}

// ---- Drafts. Each student has a key of their own, so that two tabs lose nothing. ----

/** @type {(row: HTMLTableRowElement) => string} */
const keyOf = (row) => `dewdrop decision 1 ${location.pathname} ${row.dataset.student}`;

/** @type {(row: HTMLTableRowElement) => void} */
function keepDraft(row) {
  const draft = decisionIn(row, "value");
  try {
    if (isPending(row)) localStorage.setItem(keyOf(row), JSON.stringify(draft));
    else localStorage.removeItem(keyOf(row));
  } catch {
    statusLine.textContent = "This browser keeps nothing, so save the decisions before you leave.";
  }
}

/** A draft is over once it has been applied.
 * @type {(row: HTMLTableRowElement) => void} */
function restoreDraft(row) {
  const kept = localStorage.getItem(keyOf(row));
  if (kept === null) return;
  const typed = /** @type {Decision} */ (JSON.parse(kept));
  const [change, reason] = inputsOf(row);
  change.value = typed.change;
  reason.value = typed.reason;
  showMark(row);
  if (!isPending(row)) localStorage.removeItem(keyOf(row));
}

// ---- The file. An apostrophe keeps a spreadsheet from turning +5 into 5, or text into a formula. ----

/** @type {(text: string) => string} */
const cellOf = (text) => `"${/^[=+@'-]/.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

function save() {
  const faulty = rows.find((row) => faultOf(row) !== "");
  if (faulty) {
    faulty.hidden = false;
    inputsOf(faulty)[0].focus();
    statusLine.textContent = `Not saved: ${faulty.dataset.student} ${faultOf(faulty)}.`;
    return;
  }
  const lines = rows.flatMap((row) => {
    const { change, reason } = decisionIn(row, "value");
    return change === "" ? [] : [[row.dataset.student ?? "", change, reason].map(cellOf).join(",")];
  });
  const text = `\uFEFF${["student,mark,reason", ...lines].join("\r\n")}\r\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  link.download = "decisions.csv";
  link.click();
  statusLine.textContent = "Saved among your downloads. Now give that file to --adjust.";
}

// ---- Sorting and searching ----

/** @type {(cell: HTMLTableCellElement) => string} */
const textOf = (cell) => cell.querySelector("input")?.value ?? cell.textContent ?? "";

/** @type {(heading: HTMLTableCellElement) => void} */
function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of table.rows[0].cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const column = heading.cellIndex;
  rows.sort((a, b) => sign * compare(textOf(a.cells[column]), textOf(b.cells[column])));
  table.tBodies[0].append(...rows);
}

/** Capitals and accents do not count.
 * @type {(text: string) => string} */
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filter() {
  const wanted = fold(search.value.trim());
  for (const row of rows) row.hidden = !fold([...row.cells].map(textOf).join(" ")).includes(wanted);
}

for (const heading of table.rows[0].cells) heading.addEventListener("click", () => sortBy(heading));
for (const row of rows) {
  row.addEventListener("input", () => {
    showMark(row);
    showStatus();
    keepDraft(row);
  });
}
search.addEventListener("input", filter);
document.querySelector("#save")?.addEventListener("click", save);
document.querySelector("#look")?.addEventListener("click", () => {
  search.value = "";
  filter();
});

function restoreDrafts() {
  rows.forEach(restoreDraft);
  showStatus();
}
addEventListener("storage", restoreDrafts);
restoreDrafts();
