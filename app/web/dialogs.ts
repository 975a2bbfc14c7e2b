// What all the dialogs share, and the guard against a double tap.
import { element, make, write } from "./page";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = 'button, select, input, summary, [role="application"], dialog';

export function openDialogNow(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

export function closeDialog(): void {
  openDialogNow()?.close();
}

/** In place of any other. */
export function openDialog(id: string): void {
  dispatchEvent(new Event("lookaway"));
  if (element<HTMLDialogElement>(id).open) return;
  closeDialog();
  element<HTMLDialogElement>(id).showModal();
}

/** Before something that cannot be undone. The first answer is the safe one. */
export function ask(title: string, text: string, answers: Record<string, () => void>): void {
  const buttons = Object.entries(answers).map(([label, action]): HTMLElement => {
    const button = make("button", "", label);
    button.onclick = (): void => {
      closeDialog();
      action();
    };
    return button;
  });
  write("question-title", title);
  write("question-text", text);
  element("answers").replaceChildren(...buttons);
  openDialog("question");
}

export function fromTemplate(id: string): HTMLElement {
  return element<HTMLTemplateElement>(id).content.children[0].cloneNode(true) as HTMLElement;
}

function isOutside(dialog: HTMLElement, { clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/** Each closes by its cross, by Escape, and by a tap beside it. */
export function prepareDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    let wasPressedOutside = false;
    dialog.appendChild(fromTemplate("close-button")).onclick = (): void => dialog.close();
    dialog.onpointerdown = (event): void => void (wasPressedOutside = isOutside(dialog, event));
    dialog.onclick = (event): void => {
      if (wasPressedOutside && event.target === dialog) dialog.close();
    };
  }
}

function reachableControls(): Set<Element> {
  const dialog = openDialogNow();
  const all = [...(dialog ?? document).querySelectorAll(CONTROLS)];
  const isShown = (control: Element): boolean =>
    control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";
  return new Set(all.filter(isShown).concat(dialog ?? []));
}

/** The second tap of a double tap never lands on a control that was not there for the first. */
export function guardDoubleTaps(): void {
  let first: { event: PointerEvent; controls: Set<Element> } | undefined;
  let isIgnored = false;

  function landsOnNewControl(event: PointerEvent): boolean {
    const control = (event.target as Element).closest(CONTROLS);
    if (!first || !control || first.controls.has(control)) return false;
    const distance = Math.hypot(
      event.clientX - first.event.clientX,
      event.clientY - first.event.clientY,
    );
    return event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
  }

  function filter(event: MouseEvent): void {
    if (event.type === "pointerdown") {
      isIgnored = landsOnNewControl(event as PointerEvent);
      // Someone who taps on and on, as when walking, stays guarded.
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
