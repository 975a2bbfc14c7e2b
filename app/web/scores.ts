// The table of high scores.
import type { Engine, Scores } from "./engine";
import { element } from "./page";
import { Stored } from "./storage";

const TABLE_LENGTH = 5;
const stored = new Stored("scores.txt");

function today(): number {
  const now = new Date();
  return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/** Reads them afresh each time, since another tab may have entered one. */
export function showScores(engine: Engine, entersGame: boolean): void {
  const read = (text: string): Scores =>
    engine.send("bubbles_scores", text, entersGame ? today() : 0);
  const { table, text } = stored.load(read) ?? read("");
  if (entersGame) stored.save(text);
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
