// The dialog with the tables of high scores.
import { openDialog } from "./dialogs";
import type { Engine } from "./engine";
import type { HighScore } from "./entries";
import { element, withCommas } from "./page";

const TABLE_LENGTH = 10;

function showTable(table: HighScore[]): void {
  const body = element<HTMLTableSectionElement>("scores");
  body.replaceChildren();
  table.forEach(({ points, date, isHelped, isOwn }, place): void => {
    if (place >= TABLE_LENGTH && !isOwn) return;
    const row = body.insertRow();
    const day = String(date).replace(/(....)(..)(..)/, "$1-$2-$3");
    row.classList.toggle("own", Boolean(isOwn));
    for (const cell of [`${place + 1}.`, withCommas(points), isHelped ? "helped" : "", day])
      row.insertCell().textContent = cell;
  });
  element("no-scores").hidden = table.length > 0;
}

/** The first table is the present game's, and is shown unless another was chosen. */
function listTables(engine: Engine, chosen?: string): void {
  const tables = engine.call("bubbles_score_tables");
  const choice = element<HTMLSelectElement>("score-table");
  choice.replaceChildren(
    ...tables.map(({ label }) => new Option(label, label, false, label === chosen)),
  );
  choice.onchange = (): void => showTable(tables[choice.selectedIndex].scores);
  showTable(tables[choice.selectedIndex].scores);
}

export function showScores(engine: Engine): void {
  const dialog = element<HTMLDialogElement>("scores-dialog");
  listTables(engine);
  // Another tab may finish a game while this is open.
  onstorage = (): void => {
    if (dialog.open) listTables(engine, element<HTMLSelectElement>("score-table").value);
  };
  openDialog(dialog.id);
}
