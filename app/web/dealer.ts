// New boards, from a link or from the form that makes one.
import { Refusal } from "./engine";
import type { Engine } from "./engine";
import type { Position } from "./entries";
import { element, field, onSubmit, openDialog, seedFrom, wholeNumber, write } from "./page";

export function linkOf({ rules, rows, cols, deal }: Position): string {
  if (!deal) return "game=bubbles";
  return `game=bubbles&rules=${rules}&size=${rows}x${cols}&colours=${deal.colours}${deal.isClearable ? "&clearable=yes" : ""}&seed=${deal.seed}`;
}

export function deal(engine: Engine, link: URLSearchParams, resumes: boolean): Position {
  const names = [...new Set(engine.call("bubbles_styles").map(({ rules }) => rules))];
  const rules = link.get("rules") ?? names[0];
  if (!names.includes(rules))
    throw new Refusal(`found the rules '${rules}'; expected ${names.join(", ")}`);
  const [rows, cols = ""] = link.get("size")?.split("x") ?? [];
  const colours = link.get("colours") ?? link.get("colors");
  const clearable = link.get("clearable") ?? "no";
  if (clearable !== "yes" && clearable !== "no")
    throw new Refusal(`clearable is '${clearable}'; expected yes or no`);
  return engine.call(
    "bubbles_deal",
    rules,
    seedFrom(link.get("seed")),
    rows ? Number(wholeNumber("the number of rows", rows, 1, 32)) : 0,
    rows ? Number(wholeNumber("the number of columns", cols, 1, 32)) : 0,
    colours ? Number(wholeNumber("the number of colours", colours, 1, 9)) : 0,
    clearable === "yes",
    resumes,
  );
}

function fillIn({ rows, cols, colours }: { rows: number; cols: number; colours: number }): void {
  for (const [id, value] of Object.entries({ rows, cols, colours }))
    field(id).value = String(Math.max(value, 2));
}

export function prepareForm(engine: Engine, start: (link: URLSearchParams) => void): void {
  const all = engine.call("bubbles_styles");
  const choice = element<HTMLSelectElement>("rules");
  choice.append(...all.map(({ title, rules }) => new Option(title, rules)));
  choice.onchange = (): void => {
    write("rules-summary", all[choice.selectedIndex].sentence);
    fillIn(all[choice.selectedIndex]);
  };
  onSubmit("deal-form", (): void => {
    const link = new URLSearchParams({
      rules: choice.value,
      size: `${field("rows").valueAsNumber}x${field("cols").valueAsNumber}`,
      colours: String(field("colours").valueAsNumber),
      seed: field("seed").value.trim(),
    });
    if (field("clearable").checked) link.set("clearable", "yes");
    start(link);
  });
}

/** Filled in for another game of the same kind. */
export function showForm(position: Position): void {
  element<HTMLSelectElement>("rules").selectedIndex = position.style;
  element("rules").dispatchEvent(new Event("change"));
  fillIn(position);
  field("seed").value = "";
  openDialog("deal-dialog");
}
