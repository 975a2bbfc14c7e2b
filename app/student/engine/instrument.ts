// Edits a student's program as LLVM's text, to do what objcopy and addr2line do on Linux.

const SYMBOL = /c"[^"]*"|@("[^"]*"|[\w.$]+)/g;
const DEFINITION = /^(?:define [^@]*@("[^"]*"|[\w.$]+)\(|@("[^"]*"|[\w.$]+) = (?!extern))/gm;

/** Each instruction that can go wrong first notes its line, so that the shim knows where it is. */
function noteLines(text: string): string {
  const lines = new Map<string, string>();
  for (const [, id, line] of text.matchAll(/^(!\d+) = (?:distinct )?!DILocation\(line: (\d+)/gm))
    if (line !== "0") lines.set(id, line);
  const risky = /^ {2}(?:\S+ = )?(?:call|[su]div|[su]rem) .*!dbg (!\d+).*$/gm;
  const noted = text.replace(risky, (instruction, id: string) =>
    lines.has(id) ? `  store i32 ${lines.get(id)}, ptr @shim_line\n${instruction}` : instruction,
  );
  return `${noted}\n@shim_line = external global i32\n`;
}

/** Without a main, the linker is left to say that there is none. */
function writeCallOfMain(text: string): string {
  const main = /^define [^@]*?(\w+) @(main|__main_argc_argv)\(([^)]*)\)/m.exec(text);
  const parameters = (main?.[3] ?? "").split(",").filter((one) => one.trim() !== "");
  const values = ["i32 %count", "ptr %arguments", "ptr %arguments"].slice(0, parameters.length);
  const type = main?.[1] ?? "i32";
  const call = `call ${type} @"student ${main?.[2] ?? "main"}"(${values.join(", ")})`;
  const body = type === "i32" ? `%status = ${call}\n  ret i32 %status` : `${call}\n  ret i32 0`;
  const missing = main ? "" : 'declare i32 @"student main"()\n';
  return `${missing}define i32 @call_student_main(i32 %count, ptr %arguments) {\n  ${body}\n}\n`;
}

/** The student's own names cannot collide with the library's, and the shim's functions take the
 * library's place. `shimNames` has those that the shim defines. */
export function instrument(text: string, shimNames: Set<string>): string {
  const own = new Set([...text.matchAll(DEFINITION)].map((found) => found[1] ?? found[2]));
  const renamed = text.replace(SYMBOL, (whole, name?: string) => {
    if (name === undefined || name.startsWith("llvm.")) return whole;
    if (own.has(name)) return `@"student ${name.replaceAll('"', "")}"`;
    const standIn = [`browser_${name}`, `dewdrop_${name}`].find((one) => shimNames.has(one));
    return standIn ? `@${standIn}` : whole;
  });
  return noteLines(renamed) + writeCallOfMain(text);
}
