// Links that hold a whole game, for a board or a map that no seed gives.
import { Refusal } from "./engine";
import { openDialog } from "./dialogs";
import { element, field, isTouchScreen, write } from "./page";
import type { Game } from "./page";

const LONGEST_LINK = 1_000_000;

async function pipe(
  bytes: BlobPart,
  through: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  // A Response would read it in one call, but Firefox then logs a damaged link as an error of the page.
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read())
    parts.push(part.value);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

async function pack(text: string): Promise<string> {
  const bytes = await pipe(text, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(data: string): Promise<Uint8Array> {
  try {
    const text = atob(data.slice(0, LONGEST_LINK).replaceAll("-", "+").replaceAll("_", "/"));
    return await pipe(
      Uint8Array.from(text, (letter) => letter.charCodeAt(0)),
      new DecompressionStream("deflate"),
    );
  } catch {
    throw new Refusal("it is damaged or cut short; ask for it again");
  }
}

/** A page on plain http has no navigator.clipboard, but may still copy what is selected. */
async function copyLink(): Promise<void> {
  field("share-link").select();
  const isCopied = navigator.clipboard
    ? await navigator.clipboard.writeText(field("share-link").value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  write("copy", isCopied ? "Copied" : "Copy it from above");
}

/** Returns false where there is no share sheet, or it does not work. */
async function openShareSheet(url: string): Promise<boolean> {
  if (!("share" in navigator) || !isTouchScreen() || location.protocol === "file:") return false;
  return navigator.share({ title: document.title, url }).then(
    () => true,
    (failure: Error) => failure.name === "AbortError",
  );
}

/** `seedLink` is the one that opens the game, if a seed gives it. */
export async function share(game: Game, seedLink: string): Promise<void> {
  const start = game.startToShare();
  const link = start === undefined ? seedLink : `game=${game.name}&data=${await pack(start)}`;
  if (link.length > LONGEST_LINK)
    throw new Refusal("This map is too large for a link. Save it as a file instead.");
  const url = `${location.href.split("#")[0]}#${link}`;
  if (await openShareSheet(url)) return;
  field("share-link").value = url;
  write(
    "share-note",
    location.protocol === "file:"
      ? "Your friend needs this page too, and can then paste the link under “Open a link”."
      : "",
  );
  write("copy", "Copy");
  element("copy").onclick = (): void => void copyLink();
  openDialog("share-dialog");
}
