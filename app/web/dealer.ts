// New boards, from a link or from the form that makes one.
import { Refusal } from "./engine";
import type { Engine, Position, Rules } from "./engine";
import { element, field, onSubmit, random, seedFrom, wholeNumber, write } from "./page";

/** The same text for the same fields in any order. */
export function spell(link: URLSearchParams): string {
  const sorted = new URLSearchParams(link);
  sorted.delete("game");
  sorted.sort();
  return `game=bubbles&${sorted}`;
}

export function deal(engine: Engine, link: URLSearchParams): { position: Position; link: string } {
  const [rows, cols = ""] = link.get("size")?.split("x") ?? [];
  const colours = link.get("colours") ?? link.get("colors");
  const clearable = link.get("clearable") ?? "no";
  if (clearable !== "yes" && clearable !== "no")
    throw new Refusal(`clearable is '${clearable}'; expected yes or no`);
  const seed = seedFrom(link.get("seed"));
  const position: Position = engine.send(
    "bubbles_deal",
    link.get("rules") ?? engine.call<Rules[]>("bubbles_rules")[0].name,
    seed,
    rows ? Number(wholeNumber("the number of rows", rows, 1, 32)) : 0,
    rows ? Number(wholeNumber("the number of columns", cols, 1, 32)) : 0,
    colours ? Number(wholeNumber("the number of colours", colours, 1, 9)) : 0,
    Number(clearable === "yes"),
    random(),
  );
  const full = new URLSearchParams(link);
  full.set("seed", String(seed));
  return { position, link: spell(full) };
}

export function prepareForm(engine: Engine, start: (link: URLSearchParams) => void): void {
  const all = engine.call<Rules[]>("bubbles_rules");
  const choice = element<HTMLSelectElement>("rules");
  let chosen = all[0];
  choice.append(...all.map(({ name }) => new Option(name)));
  choice.onchange = (): void => {
    const isUsual =
      field("rows").valueAsNumber === chosen.rows && field("cols").valueAsNumber === chosen.cols;
    chosen = all[choice.selectedIndex];
    write("rules-summary", chosen.summary);
    if (isUsual)
      [field("rows").value, field("cols").value] = [String(chosen.rows), String(chosen.cols)];
  };
  write("rules-summary", chosen.summary);
  onSubmit("deal-form", (): void => {
    const link = new URLSearchParams({
      rules: chosen.name,
      size: `${field("rows").valueAsNumber}x${field("cols").valueAsNumber}`,
      colours: String(field("colours").valueAsNumber),
      seed: field("seed").value.trim(),
    });
    if (field("clearable").checked) link.set("clearable", "yes");
    start(link);
  });
}

/** Filled in for another game of the same kind. */
export function showForm({ rules, rows, cols, colours }: Position): void {
  field("rules").value = rules;
  element("rules").dispatchEvent(new Event("change"));
  for (const [id, value] of Object.entries({ rows, cols, colours }))
    field(id).value = String(Math.max(value, 2));
  field("seed").value = "";
  element<HTMLDialogElement>("deal-dialog").showModal();
}
