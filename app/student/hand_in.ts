// Saves the work under the name, and in the form, that the task asks for.
import { strToU8, zipSync } from "fflate";
import { byId, make, showStatus } from "./dom";
import { settings } from "./settings";

function download(name: string, bytes: Uint8Array): void {
  // With a type of text, some browsers would add .txt to the name.
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  showStatus(`Look for ${name} in your downloads, and hand it in under exactly that name.`);
}

/** The checker's rule for a name allows a few letters, as in s123456. */
function isStudentNumber(text: string): boolean {
  return /^[a-z0-9]+$/i.test(text) && 2 * text.replace(/\D/g, "").length > text.length;
}

export function setUpHandIn(getSource: () => string): void {
  const field = byId<HTMLInputElement>("number");
  field.addEventListener("input", () => {
    const isRight = isStudentNumber(field.value.trim());
    field.setCustomValidity(isRight ? "" : "Type only your student number, such as 123456.");
  });
  byId("hand-in").addEventListener("click", () => {
    if (settings.exercise === "bubbles") download("bubbles.c", strToU8(getSource()));
    else byId<HTMLDialogElement>("naming").showModal();
  });
  byId("naming-form").addEventListener("submit", (event) => {
    event.preventDefault();
    byId<HTMLDialogElement>("naming").close();
    const number = field.value.trim();
    const files = { [`${number}.c`]: strToU8(getSource()), "init.txt": strToU8(settings.sample) };
    download(`${number}.zip`, zipSync(files));
  });
}
