// The dialog that lists the kept games, to resume or delete.
import type { Engine } from "./engine";
import type { KeptGame } from "./entries";
import { attempt, counted, element, make, openDialog, tell, write } from "./page";
import type { Game } from "./page";

function describe({ progress, time }: KeptGame): string {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return time > 0 ? `${progress} · ${when}` : progress;
}

export function showKeptGames(engine: Engine, game: Game): void {
  const all = engine.call("shelf_list", game.name === "forest");
  const rows = all.map((kept): HTMLElement => {
    const resume = make(
      "button",
      "resume",
      make("b", "", kept.label),
      make("span", "faint", describe(kept)),
    );
    const remove = make("button", "delete", "Delete");
    resume.onclick = (): void => {
      element<HTMLDialogElement>("kept-dialog").close();
      tell("");
      attempt(() => game.resume(kept.name));
    };
    remove.onclick = (): void => {
      remove.textContent = "For good?";
      if (remove.classList.toggle("armed")) return;
      engine.call("shelf_delete", kept.name);
      showKeptGames(engine, game);
    };
    return make("li", "", resume, remove);
  });
  write(
    "kept-count",
    all.length === 0
      ? "No game is kept yet. Each is, from its first move."
      : `${counted(all.length, "game")} kept in this browser, the latest first.`,
  );
  element("kept-list").replaceChildren(...rows);
  openDialog("kept-dialog");
}
