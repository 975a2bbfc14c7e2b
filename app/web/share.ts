// Links that hold a whole game, for a board or a map that no seed gives.
import { Refusal } from "./engine";
import { element, field, openDialog, write } from "./page";
import type { Game } from "./page";

const LONGEST_LINK = 1_000_000;

async function pipe(
  bytes: BlobPart,
  through: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  return new Uint8Array(
    await new Response(new Blob([bytes]).stream().pipeThrough(through)).arrayBuffer(),
  );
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

export async function share(game: Game): Promise<void> {
  const start = game.startToShare();
  const link = start === undefined ? game.link : `game=${game.name}&data=${await pack(start)}`;
  if (link.length > LONGEST_LINK)
    throw new Refusal("This map is too large for a link. Save it as a file instead.");
  field("share-link").value = `${location.href.split("#")[0]}#${link}`;
  write(
    "share-note",
    location.protocol === "file:"
      ? "Your friend needs this page too, and can paste the link into it."
      : "",
  );
  write("copy", "Copy");
  element("copy").onclick = (): void => {
    field("share-link").select();
    void navigator.clipboard
      ?.writeText(field("share-link").value)
      .then(() => write("copy", "Copied"));
  };
  openDialog("share-dialog");
  field("share-link").select();
}
