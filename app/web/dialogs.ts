// What all the dialogs share.
import { element, make, write } from "./page";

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
