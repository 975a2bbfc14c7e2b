// The table of high scores.
import type { HighScore } from "./entries";
import { element, write } from "./page";

const TABLE_LENGTH = 10;

export function showScores(table: HighScore[]): void {
  const body = element<HTMLTableSectionElement>("scores");
  body.replaceChildren();
  table.forEach(({ points, date, isHelped, isOwn }, place): void => {
    if (place >= TABLE_LENGTH && !isOwn) return;
    const row = body.insertRow();
    const day = String(date).replace(/(....)(..)(..)/, "$1-$2-$3");
    row.classList.toggle("own", Boolean(isOwn));
    for (const cell of [`${place + 1}.`, String(points), isHelped ? "helped" : "", day]) {
      row.insertCell().textContent = cell;
    }
  });
  write(
    "best-score",
    table.length > 0 ? `Best ${table[0].points}${table[0].isHelped ? "*" : ""}` : "Scores",
  );
  element("no-scores").hidden = table.length > 0;
}
