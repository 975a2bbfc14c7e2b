// Starts the page, and serves its menu and its keys.
import code from "wasm-code";
import { Bubbles } from "./bubbles";
import { closeDialog, openDialog, openDialogNow, prepareDialogs } from "./dialogs";
import { guardDoubleTaps } from "./double_taps";
import { Engine } from "./engine";
import { acceptFiles } from "./files";
import { Forest } from "./forest";
import { showKeptGames } from "./kept_games";
import { Navigation } from "./navigation";
import { prepareNotice } from "./notice";
import { attempt, element, field, GAME_NAMES, onClick, seedFrom, tell } from "./page";
import { share } from "./share";
import { STORAGE } from "./storage";

/** Only R differs from its small letter, and Caps Lock does not make it. Ctrl+Z is u, and its reverse r. */
function keyOf(event: KeyboardEvent): string | undefined {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const letter = key.length === 1 ? key.toLowerCase() : key;
  if (altKey) return undefined;
  const isRestart =
    letter === "r" && (shiftKey || (key === "R" && !event.getModifierState("CapsLock")));
  if (!ctrlKey && !metaKey) return isRestart ? "R" : letter;
  if (letter === "z") return shiftKey ? "r" : "u";
  return letter === "y" ? "r" : undefined;
}

function serveKeys(navigation: Navigation): void {
  const BUTTONS: Partial<Record<string, string>> = { "?": "help", g: "games", m: "bubbles-menu" };
  addEventListener("keydown", (event): void => {
    const key = keyOf(event);
    const target = event.target as HTMLElement;
    const isForButton = target.closest("button") && (key === " " || key === "Enter");
    const isForList = target.closest("select") && key !== "Escape";
    if (!key || openDialogNow() || isForButton || isForList) return;
    const button = BUTTONS[key];
    if (button) element(button).click();
    // The browser's own undo would change a field in a dialog that is closed.
    if (button || navigation.game.press(key) || key === "u") event.preventDefault();
  });
  // After a click, Space belongs to the game and not to the button.
  addEventListener("click", ({ detail }): void => {
    const focused = document.activeElement;
    if (detail > 0 && !openDialogNow() && focused instanceof HTMLButtonElement) focused.blur();
  });
}

function serveMenu(engine: Engine, navigation: Navigation): void {
  for (const name of GAME_NAMES) onClick(`${name}-menu`, () => openDialog("menu"));
  // It closes before a button acts, since that may open another dialog.
  element("menu").addEventListener(
    "click",
    ({ target }) => (target as Element).closest(".menu button") && closeDialog(),
    { capture: true },
  );
  onClick("other-game", (): void => {
    tell("");
    navigation.visit(() => (navigation.game.name === "bubbles" ? "forest" : "bubbles"));
  });
  onClick("new", () => navigation.game.press("n"));
  onClick("restart", () => navigation.game.press("R"));
  onClick("games", () => showKeptGames(engine, navigation.game, navigation.place.save));
  onClick(
    "share",
    () =>
      void share(navigation.game, navigation.place.link).catch((failure: Error) =>
        tell(failure.message),
      ),
  );
  onClick("open", () => field("file").click());
  onClick("save-record", () => attempt(() => navigation.game.saveRecord()));
  onClick("help", () => openDialog(`${navigation.game.name}-help`));
}

async function main(): Promise<void> {
  const engine = await Engine.load(code, STORAGE);
  engine.call("shelf_open", (seedFrom(null) << 31n) + seedFrom(null));
  const games = { bubbles: new Bubbles(engine), forest: new Forest(engine) };
  const navigation = new Navigation(engine, games);
  await navigation.start();
  prepareDialogs();
  prepareNotice();
  guardDoubleTaps();
  serveMenu(engine, navigation);
  serveKeys(navigation);
  acceptFiles(engine, games, navigation);
  addEventListener("lookaway", () => navigation.game.pause());
  document.addEventListener("visibilitychange", () => document.hidden && navigation.game.pause());
  document.body.setAttribute("aria-busy", "false");
}

main().catch((failure: Error) => tell(`The games cannot start: ${failure.message}`));
