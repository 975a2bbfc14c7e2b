// The table of high scores.
import type { HighScore } from "./entries";
import { element } from "./page";

const TABLE_LENGTH = 5;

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
  element("no-scores").hidden = table.length > 0;
}
