// Small things that both games need from the browser.
import { Refusal } from "./engine";
import type { Direction } from "./entries";

export type Cell = [row: number, col: number];

export const GAME_NAMES = ["bubbles", "forest"] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** One of the two games. The three ways to start it throw a Refusal, and then change nothing. */
export interface Game {
  readonly name: GameName;
  /** With an empty link, it starts a new game. */
  follow(link: URLSearchParams): void;
  resume(save: string): void;
  /** If it `resumes`, it goes on with a kept game that has the same start. */
  open(name: string, bytes: Uint8Array, resumes: boolean): void;
  /** The start as a file, unless the link gives it. */
  startToShare(): string | undefined;
  saveRecord(): void;
  /** Returns whether the key meant something. */
  press(key: string): boolean;
  /** The player has looked away. Nothing goes on unseen. */
  pause(): void;
}

/** Where a game can be found again: under the name of its save, which may be "", and by its link. */
export interface Place {
  game: GameName;
  save: string;
  link: string;
}

export interface Progress extends Place {
  moves: number;
  /** The player has begun or resumed another game. */
  isNew: boolean;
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
  element(id).onsubmit = (): void => void attempt(action);
}

export function tell(message: string): void {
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

export function reportProgress(detail: Progress): void {
  dispatchEvent(new CustomEvent("progressed", { detail }));
}

/** Shows one row of buttons in place of the others. If the focus was in that, the `fallback` gets it. */
export function showPanel(tools: string, name: string, fallback: HTMLElement): void {
  for (const panel of element(tools).querySelectorAll<HTMLElement>("[data-panel]")) {
    const isHidden = panel.dataset.panel !== name;
    if (isHidden && panel.contains(document.activeElement)) fallback.focus({ preventScroll: true });
    panel.hidden = isHidden;
  }
}

/** A card takes the focus as it appears, and gives it to the `fallback` as it goes. */
export function showCard(id: string, isShown: boolean, fallback: HTMLElement): void {
  const card = element(id);
  if (card.hidden === !isShown) return;
  if (card.contains(document.activeElement)) fallback.focus({ preventScroll: true });
  card.hidden = !isShown;
  if (isShown) card.focus({ preventScroll: true });
}

export function isTouchScreen(): boolean {
  return matchMedia("(hover: none)").matches;
}

export function make(tag: string, className: string, ...content: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

export function isMotionWelcome(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A burst of confetti from the middle of the element. */
export function celebrate(place: HTMLElement): void {
  const COLOURS = ["blue", "green", "red", "violet", "yellow"];
  for (let i = 0; i < 60 && isMotionWelcome(); i++) {
    const piece = place.appendChild(make("i", `confetti ${COLOURS[i % COLOURS.length]}`));
    const [angle, reach] = [Math.random() * 2 * Math.PI, 60 + Math.random() * 200];
    const end = {
      translate: `${Math.cos(angle) * reach}px ${Math.sin(angle) * reach + 50}px`,
      rotate: `${angle * 3}rad`,
      opacity: 0,
    };
    piece.animate([{ translate: "0 0" }, { opacity: 1, offset: 0.8 }, end], {
      duration: 1400,
      easing: "ease-out",
    }).onfinish = (): void => piece.remove();
  }
}

export function counted(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function withCommas(number: number): string {
  return number.toLocaleString("en");
}

export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
}

function random(): number {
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

/** By Direction. */
export const STEPS: Cell[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function wayOf(key: string): Direction | undefined {
  const index = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "k", "j", "h", "l"].indexOf(
    key,
  );
  return index < 0 ? undefined : index % 4;
}
