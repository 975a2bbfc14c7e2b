// The dialog that goes back to an earlier version, or to the starter.
import { byId, make } from "./dom";
import { settings } from "./settings";
import type { Version, Versions } from "./versions";

function describe({ source, time }: Version, current: string): string {
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
  const count = source.trimEnd().split("\n").length;
  const parts = [when, count === 1 ? "1 line" : `${count} lines`];
  if (source === settings.starter) parts.push("the starter");
  if (source === current) parts.push("in the editor now");
  return parts.join(", ");
}

export function setUpVersionList(
  versions: Versions,
  getSource: () => string,
  goBack: (source: string, name: string) => void,
): void {
  const dialog = byId<HTMLDialogElement>("versions");

  function choose(source: string, name: string): void {
    dialog.close();
    goBack(source, name);
  }

  function makeItem(version: Version): HTMLElement {
    const button = make("button", {}, describe(version, getSource()));
    button.addEventListener("click", () => choose(version.source, "the earlier version"));
    return make("li", {}, button);
  }

  byId("use-starter").addEventListener("click", () => choose(settings.starter, "the starter"));
  byId("show-versions").addEventListener("click", () => {
    const items = versions.list().map(makeItem);
    if (items.length === 0) items.push(make("li", { className: "note" }, "There are none yet."));
    byId("version-list").replaceChildren(...items);
    dialog.showModal();
  });
}
