// Opens a source that the student picks or drops.
import { byId, showStatus } from "./dom";

const MOST_BYTES = 256 * 1024;

/** Notepad's "Unicode" is UTF-16, which starts with a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

async function readSource(file: File): Promise<string> {
  if (!/\.(c|cpp|c\.txt)$/i.test(file.name))
    throw new Error("Choose your source, whose name ends in .c.");
  if (file.size > MOST_BYTES) throw new Error("It is too large to be your source.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (source.includes("\0")) throw new Error("It is not plain text.");
  return source;
}

export function setUpOpening(onOpen: (source: string, name: string) => void): void {
  function open(file: File | undefined): void {
    if (!file) return;
    readSource(file).then(
      (source) => onOpen(source, file.name),
      (error: Error) => showStatus(`${file.name} was not opened. ${error.message}`),
    );
  }

  const chooser = byId<HTMLInputElement>("file");
  byId("open").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    // Otherwise the same file, edited elsewhere, could not be chosen again.
    chooser.value = "";
  });

  // Caught on the way down, before the editor inserts the file at its cursor.
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }
  addEventListener("dragover", onDrag, true);
  addEventListener("drop", onDrag, true);
}
