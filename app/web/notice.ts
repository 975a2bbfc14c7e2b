// Keeps the notice where the player is looking: in the open dialog, or else over the board.
import { openDialogNow } from "./dialogs";
import { element, onClick, tell } from "./page";

function placeNotice(): void {
  const heading = openDialogNow()?.querySelector("h2");
  if (heading) heading.after(element("notice"));
  else document.querySelector(".game:not([hidden]) .stage")?.append(element("notice"));
}

export function prepareNotice(): void {
  const observer = new MutationObserver(placeNotice);
  for (const place of document.querySelectorAll("dialog, .game"))
    observer.observe(place, { attributeFilter: ["open", "hidden"] });
  placeNotice();
  onClick("dismiss", () => tell(""));
}
