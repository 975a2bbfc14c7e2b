// Files, text and links that are opened, dropped or pasted.
import { openDialog } from "./dialogs";
import { Refusal } from "./engine";
import type { Engine } from "./engine";
import { Limit } from "./entries";
import type { Navigation } from "./navigation";
import { field, onClick, onSubmit, tell } from "./page";
import type { Game, GameName } from "./page";

/** Text has no control bytes but its spacing, unless it is UTF-16, which starts with a mark. */
function isBinary(bytes: Uint8Array): boolean {
  const isUtf16 = ["255,254", "254,255"].includes(bytes.subarray(0, 2).join());
  const isControl = (byte: number): boolean => byte < 9 || (byte > 13 && byte < 26);
  return !isUtf16 && bytes.subarray(0, 1 << 16).some(isControl);
}

/** Most long texts have a #, a B and an F somewhere, but only a map has a line of just such marks. */
function looksLikeMap(text: string): boolean {
  const hasMarks = [..."#BF"].every((mark) => text.includes(mark));
  const isRow = (line: string): boolean => line.includes("#") && /^[#BF.,;"\s]+$/.test(line);
  return hasMarks && text.split(/[\r\n]/).some(isRow);
}

export function acceptFiles(
  engine: Engine,
  games: Record<GameName, Game>,
  navigation: Navigation,
): void {
  /** B, F and dots could be bubbles too, so a whole map goes first; otherwise the game in view does. */
  function open(name: string, bytes: Uint8Array): void {
    const isForestFirst =
      navigation.game.name === "forest" || engine.call("forest_recognise", bytes);
    const refusals: Partial<Record<GameName, Refusal>> = {};
    tell("");
    engine.call("set_title", name);
    for (const game of isForestFirst
      ? [games.forest, games.bubbles]
      : [games.bubbles, games.forest]) {
      try {
        return navigation.visit((): GameName => {
          game.open(name, bytes, false);
          return game.name;
        });
      } catch (failure) {
        if (!(failure instanceof Refusal)) throw failure;
        refusals[game.name] = failure;
      }
    }
    tell(explain(name, bytes, refusals as Record<GameName, Refusal>));
  }

  /** Both games have refused it. The one that it was meant for knows the true cause. */
  function explain(name: string, bytes: Uint8Array, refusals: Record<GameName, Refusal>): string {
    const text = new TextDecoder().decode(bytes.subarray(0, 1 << 16));
    if (/^(.PNG|GIF8|%PDF|PK[^\s\w]|RIFF)|^.{0,8}(JFIF|Exif)/s.test(text))
      return `${name}: this is a picture or a document, not a text file with a board or a map.`;
    if (isBinary(bytes)) return `${name}: this is not a text file with a board or a map.`;
    const isForBubbles = /^\W?dewdrop (bubbles|save)/.test(text);
    const isForForest = /^\W?dewdrop forest/.test(text) || looksLikeMap(text);
    const isBoardLike = !/[#BF]/.test(text) && /^([a-z] ?){4,}\r?$/m.test(text);
    if (isForBubbles || isBoardLike) return refusals.bubbles.about(name);
    return refusals[isForForest ? "forest" : navigation.game.name].about(name);
  }

  async function openFile(file: File): Promise<void> {
    if (file.size > Limit.FileBytes)
      return tell(`${file.name}: larger than the ${Limit.FileBytes >> 20} MB limit`);
    await file.arrayBuffer().then(
      (buffer) => open(file.name, new Uint8Array(buffer)),
      () => tell(`${file.name}: cannot read`),
    );
  }

  /** One line of letters would do for a board, but is far more likely a word that was left on the clipboard. */
  function openText(text: string): void {
    // A link may stand in a sentence, whose full stop or bracket is then no part of it.
    const link = /#((?:[\w=%-]+&)*(?:game|seed)=[\w=&%-]*)/.exec(text);
    tell("");
    if (link) void navigation.followLink(link[1]);
    else if (/\n|\dx\d+c\d/.test(text.trim())) open("pasted text", new TextEncoder().encode(text));
    else tell("That is no board, map or link, so nothing has changed.");
  }

  function openTransfer(event: Event, transfer: DataTransfer | null): void {
    if (event.target instanceof HTMLInputElement || !transfer) return;
    event.preventDefault();
    if (transfer.files.length > 0) void openFile(transfer.files[0]);
    else openText(transfer.getData("text"));
  }

  field("file").onchange = (): void => {
    for (const file of field("file").files ?? [])
      void openFile(file).then(() => (field("file").value = ""));
  };
  // A phone can paste only into a field.
  onClick("open-link", (): void => {
    field("pasted-link").value = "";
    openDialog("link-dialog");
  });
  onSubmit("link-form", () => openText(field("pasted-link").value));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
}
