// Small things that both games need from the browser.
import { Refusal } from "./engine";

/** A tab of the page. */
export interface Game {
  /** The part of the address that opens this game again. */
  link: string;
  /** Resumes the saved game, unless the link names another. */
  start(link: URLSearchParams): void;
  /** Throws a Refusal, and then changes nothing. */
  open(name: string, bytes: Uint8Array): void;
  /** Returns whether the key meant something. */
  press(key: string): boolean;
  setShown(isShown: boolean): void;
}

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function field(id: string): HTMLInputElement {
  return element(id);
}

/** Only a change is written, since screen readers repeat whatever is. */
export function write(id: string, text: string | number): void {
  if (element(id).textContent !== String(text)) element(id).textContent = String(text);
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener("click", action);
}

export function onSubmit(id: string, action: () => void): void {
  element(id).addEventListener("submit", (event: Event): void => {
    if ((event as SubmitEvent).submitter?.getAttribute("value") !== "cancel") attempt(action);
  });
}

export function tell(message: string, aside: string = ""): void {
  write("notice-aside", aside);
  write("notice-text", message);
  element("notice").hidden = message === "";
}

/** Shows a refusal, and returns whether there was none. */
export function attempt(action: () => void, file?: string): boolean {
  try {
    action();
    return true;
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    tell(file ? failure.about(file) : failure.message);
    return false;
  }
}

export function showLink(game: Game, link: string): void {
  game.link = link;
  dispatchEvent(new Event("relink"));
}

export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
}

export function random(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
}

/** Strictly, since WebAssembly would wrap a number that is too large. */
export function wholeNumber(
  name: string,
  text: string,
  least: number,
  most: number | bigint,
): bigint {
  if (/^\d+$/.test(text) && BigInt(text) >= least && BigInt(text) <= most) return BigInt(text);
  throw new Refusal(`${name} is '${text}'; expected a whole number from ${least} to ${most}`);
}

export function seedFrom(text: string | null): bigint {
  return text ? wholeNumber("the seed", text, 0, 2n ** 63n - 1n) : BigInt(random());
}

/** In the library's order. */
export const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** An index into STEPS, or -1. */
export function wayOf(key: string): number {
  return ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "k", "j", "h", "l"].indexOf(key) % 4;
}
