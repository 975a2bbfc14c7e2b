// The second tap of a double tap never lands on a control that was not there for the first.
import { openDialogNow } from "./dialogs";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;
// The row of tools counts as one control, whichever buttons it shows, so quick Undos all count.
// Those of them that cannot be undone ask first.
const CONTROLS =
  '.tools, :is(button, select):not(.tools *), input, summary, [role="application"], dialog';

function reachableControls(): Set<Element> {
  const dialog = openDialogNow();
  const all = [...(dialog ?? document).querySelectorAll(CONTROLS)];
  const isShown = (control: Element): boolean =>
    control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";
  return new Set(all.filter(isShown).concat(dialog ?? []));
}

export function guardDoubleTaps(): void {
  let first: { event: PointerEvent; controls: Set<Element> } | undefined;
  let isIgnored = false;

  function landsOnNewControl(event: PointerEvent): boolean {
    const control = (event.target as Element).closest(CONTROLS);
    if (!first || !control || first.controls.has(control)) return false;
    if (event.timeStamp - first.event.timeStamp >= DOUBLE_TAP_MS) return false;
    // Nobody reads a question that fast, however far the finger has drifted.
    if (control.closest("#answers")) return true;
    const across = event.clientX - first.event.clientX;
    const down = event.clientY - first.event.clientY;
    return Math.hypot(across, down) < DOUBLE_TAP_PIXELS;
  }

  function filter(event: MouseEvent): void {
    if (event.type === "pointerdown") {
      isIgnored = landsOnNewControl(event as PointerEvent);
      // Someone who walks on and on does not tap away the result that appears under the finger.
      first = {
        event: event as PointerEvent,
        controls: isIgnored && first ? first.controls : reachableControls(),
      };
    }
    const isByKey = event.type === "click" && event.detail === 0;
    if (!isIgnored || isByKey) return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const type of ["pointerdown", "mousedown", "pointerup", "click"] as const)
    addEventListener(type, filter, { capture: true });
}
