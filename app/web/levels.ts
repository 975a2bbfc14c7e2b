// The dialog that lists the forest's levels, with their stars.
import { closeDialog, openDialog } from "./dialogs";
import type { Engine } from "./engine";
import { Limit } from "./entries";
import type { Scene } from "./entries";
import { attempt, counted, element, field, make, onSubmit, seedFrom, write } from "./page";

export function starsOf(count: number): string {
  return "★".repeat(count).padEnd(3, "☆");
}

export function showLevels(engine: Engine, present: number, start: (scene: Scene) => void): void {
  const sceneOf = (level: number): Scene =>
    level === present
      ? engine.call("forest_level", seedFrom(null), level, false)
      : engine.call("forest_go_to_level", level);
  const buttons = engine.call("forest_levels").map(({ level, stars }): HTMLElement => {
    const button = make(
      "button",
      "",
      make("b", "", String(level)),
      make("span", "stars", starsOf(stars)),
    );
    button.setAttribute("aria-label", `Level ${level}, ${counted(stars, "star")}`);
    button.setAttribute("aria-current", String(level === present));
    button.autofocus = level === present;
    button.onclick = (): void => {
      closeDialog();
      attempt(() => start(sceneOf(level)));
    };
    return button;
  });
  element("level-list").replaceChildren(...buttons);
  write("level-note", present > 0 ? `Choose level ${present} again for a new map.` : "");
  field("level").max = String(Limit.Level);
  onSubmit("level-form", (): void => {
    const seed = seedFrom(field("forest-seed").value.trim());
    start(engine.call("forest_level", seed, field("level").valueAsNumber, false));
  });
  openDialog("level-dialog");
}
