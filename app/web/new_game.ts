// New boards, from a link or from the dialog that lists the kinds of game.
import { closeDialog, openDialog } from "./dialogs";
import { Refusal } from "./engine";
import type { Engine } from "./engine";
import { Limit } from "./entries";
import type { Position, Preset } from "./entries";
import { attempt, element, field, make, onSubmit, seedFrom, wholeNumber } from "./page";

/** On a screen whose shorter side is under this, the classic board's bubbles are too small for a thumb. */
const PHONE_PIXELS = 600;

type Kind = Pick<Preset, "rules" | "rows" | "cols" | "colours">;

function pocketPreset(): Preset {
  const [rows, cols] = innerWidth < innerHeight ? [9, 7] : [7, 8];
  return {
    title: "Pocket SameGame",
    sentence: "A short game, with bubbles that a thumb can hit.",
    rules: "samegame",
    rows,
    cols,
    colours: 4,
  };
}

function linkFor({ rules, rows, cols, colours }: Kind): URLSearchParams {
  return new URLSearchParams({ rules, size: `${rows}x${cols}`, colours: String(colours) });
}

/** For a first game. */
export function firstLink(): URLSearchParams {
  return Math.min(innerWidth, innerHeight) < PHONE_PIXELS
    ? linkFor(pocketPreset())
    : new URLSearchParams();
}

/** For another game of the same kind. A board from a file may be of a size that cannot be dealt. */
export function linkForAnother(position: Position): URLSearchParams {
  const { rules, rows, cols, colours, deal } = position;
  const link = linkFor({
    rules,
    rows: Math.max(rows, 2),
    cols: Math.max(cols, 2),
    colours: Math.max(deal?.colours ?? colours, 2),
  });
  if (deal?.isClearable) link.set("clearable", "yes");
  return link;
}

export function linkOf({ rules, rows, cols, deal }: Position): string {
  if (!deal) return "game=bubbles";
  return `game=bubbles&rules=${rules}&size=${rows}x${cols}&colours=${deal.colours}${deal.isClearable ? "&clearable=yes" : ""}&seed=${deal.seed}`;
}

export function deal(engine: Engine, link: URLSearchParams, resumes: boolean): Position {
  const names = [...new Set(engine.call("bubbles_presets").map(({ rules }) => rules))];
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
    rows ? Number(wholeNumber("the number of rows", rows, 1, Limit.BoardSide)) : 0,
    rows ? Number(wholeNumber("the number of columns", cols, 1, Limit.BoardSide)) : 0,
    colours ? Number(wholeNumber("the number of colours", colours, 1, Limit.Colours)) : 0,
    clearable === "yes",
    resumes,
  );
}

function fillIn({ rows, cols, colours }: Kind): void {
  for (const [id, value] of Object.entries({ rows, cols, colours }))
    field(id).value = String(Math.max(value, 2));
}

function prepareForm(
  presets: Preset[],
  position: Position,
  start: (link: URLSearchParams) => void,
): void {
  const choice = element<HTMLSelectElement>("rules");
  const oneForEachRules = presets.filter(
    (preset) => preset === presets.find(({ rules }) => rules === preset.rules),
  );
  choice.replaceChildren(...oneForEachRules.map(({ title, rules }) => new Option(title, rules)));
  choice.value = position.rules;
  choice.onchange = (): void => fillIn(oneForEachRules[choice.selectedIndex]);
  field("rows").max = field("cols").max = String(Limit.BoardSide);
  field("colours").max = String(Limit.Colours);
  field("seed").value = "";
  fillIn(position);
  onSubmit("deal-form", (): void => {
    const [rows, cols, colours] = ["rows", "cols", "colours"].map((id) => field(id).valueAsNumber);
    const link = linkFor({ rules: choice.value, rows, cols, colours });
    link.set("seed", field("seed").value.trim());
    if (field("clearable").checked) link.set("clearable", "yes");
    start(link);
  });
}

/** The kinds of game, each of which starts at a tap, and a form for any other. */
export function showKinds(
  engine: Engine,
  position: Position,
  start: (link: URLSearchParams) => void,
): void {
  const presets = engine.call("bubbles_presets");
  const buttons = [pocketPreset(), ...presets].map((preset): HTMLElement => {
    const words = make(
      "span",
      "",
      make("b", "", preset.title),
      make("span", "faint", preset.sentence),
    );
    const button = make("button", "choice", words);
    button.setAttribute(
      "aria-current",
      String(String(linkFor(preset)) === String(linkForAnother(position))),
    );
    button.onclick = (): void => {
      closeDialog();
      attempt(() => start(linkFor(preset)));
    };
    return button;
  });
  element("presets").replaceChildren(...buttons);
  prepareForm(presets, position, start);
  openDialog("deal-dialog");
}
