// Holds entries.ts against the C side: the entries, their real replies, the enums and the limits.
// It reads the WebAssembly that scripts/web.sh has built, or the file that WASM names.
import { buildSync } from "esbuild";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const code = readFileSync(process.env.WASM ?? path("build/web/dewdrop.wasm"));

async function load(name) {
  const built = buildSync({ entryPoints: [path(name)], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);
}
const { Engine } = await load("app/web/engine.ts");
const enums = await load("app/web/entries.ts");
const { Brush, Direction, Errand, Fate, Ground } = enums;

// ---- What entries.ts declares ----

const program = ts.createProgram([path("app/web/entries.ts")], {
  strict: true,
  lib: ["lib.es2020.d.ts"],
  types: [],
});
const checker = program.getTypeChecker();
const source = program.getSourceFile(path("app/web/entries.ts"));
const signatures = new Map(
  source.statements
    .find((statement) => statement.name?.text === "Entries")
    .members.map((member) => [member.name.text, checker.getSignatureFromDeclaration(member)]),
);

const seenKeys = new Set();
const declaredKeys = new Map();
const calledEntries = new Set();

/** The ways in which a value is not of that type. It notes which keys have been met. */
function faults(value, type, where) {
  const wrong = [`${where} is ${JSON.stringify(value)}, not ${checker.typeToString(type)}`];
  if (type.isUnion()) {
    const tries = type.types.map((member) => faults(value, member, where));
    return tries.reduce((best, next) => (next.length < best.length ? next : best));
  }
  if (type.isLiteral()) return value === type.value ? [] : wrong;
  if (!(type.flags & ts.TypeFlags.Object))
    return [typeof value, JSON.stringify(value)].includes(checker.typeToString(type)) ? [] : wrong;
  if (checker.isArrayType(type) || checker.isTupleType(type)) {
    const items = checker.getTypeArguments(type);
    if (!Array.isArray(value) || (checker.isTupleType(type) && value.length !== items.length))
      return wrong;
    return value.flatMap((item, i) => faults(item, items[i % items.length], `${where}[${i}]`));
  }
  if (typeof value !== "object" || value === null) return wrong;
  const found = Object.keys(value)
    .filter((key) => !type.getProperty(key))
    .map((key) => `${where}.${key} is not declared`);
  for (const key of type.getProperties()) {
    declaredKeys.set(key, `${where}.${key.name}`);
    if (key.name in value) seenKeys.add(key);
    found.push(...faults(value[key.name], checker.getTypeOfSymbol(key), `${where}.${key.name}`));
  }
  return found;
}

/** A page on that storage, as a function that calls an entry and checks the reply's type. */
async function openPage(storage = new Map()) {
  let started = 0;
  const engine = await Engine.load(code, {
    shareOfTimeSpent: () => (performance.now() - started) / 10000,
    read: (name) => storage.get(name) ?? null,
    write: (name, text) => Boolean(text === null ? storage.delete(name) : storage.set(name, text)),
    list: () => [...storage.keys()],
  });
  const call = (entry, ...values) => {
    started = performance.now();
    const reply = engine.call(entry, ...values);
    assert.deepEqual(faults(reply, signatures.get(entry).getReturnType(), entry), []);
    calledEntries.add(entry);
    return reply;
  };
  call("shelf_open", BigInt(storage.size));
  return call;
}

const bytes = (text) => new TextEncoder().encode(text);
const answer = (call, position) =>
  call("bubbles_answer", call("bubbles_think", position.question).text);
const STRIPES = bytes("rgr\nrgr\nrgr\n");
const LANE = bytes("9\n1,9\nB.......F\n");

// ---- The declarations ----

test("both sides have the same entries, with the same parameters", () => {
  const header = readFileSync(path("app/web/entries.h"), "utf8");
  const IN_SCRIPT = {
    bool: "boolean",
    int32_t: "number",
    uint64_t: "bigint",
    dew_walker: "number",
    dew_errand: "Errand",
    dew_direction: "Direction",
    dew_brush: "Brush",
  };
  const inC = {};
  for (const [, name, list] of header.matchAll(/^ENTRY\((\w+),\s*\((.*?)\)\);/gms))
    inC[name] =
      list === "void" ? [] : list.split(",").map((one) => IN_SCRIPT[one.trim().split(" ")[0]]);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(code)).map(({ name }) => name);
  assert.deepEqual(exported.sort(), [...Object.keys(inC), "_initialize", "memory"].sort());

  // A text or a file goes through web_input, which only the engine calls.
  delete inC.web_input;
  const inScript = {};
  for (const [name, { declaration }] of signatures) {
    const types = declaration.parameters.map(({ type }) => type.getText());
    inScript[name] = ["string", "Uint8Array"].includes(types[0]) ? types.slice(1) : types;
  }
  assert.deepEqual(inScript, inC);
});

test("the enums and limits have the values that C gives them", () => {
  const NAMES_IN_C = {
    Direction: "DEW_UP DEW_DOWN DEW_LEFT DEW_RIGHT",
    Errand: "DEW_NO_ERRAND DEW_HINT DEW_SHOW_ME DEW_VERDICT DEW_REVIEW DEW_REPLAY",
    Fate: "DEW_SEARCHING DEW_FOUND DEW_FAINTED",
    Brush: "DEW_PLANT_TREE DEW_FELL_TREE DEW_PUT_BOTANIST DEW_PUT_FLOWER",
    Need: "DEW_NEEDS_BOTANIST DEW_NEEDS_FLOWER DEW_NEEDS_WATER",
    Ground: "DEW_IS_KNOWN DEW_IS_IN_SIGHT DEW_IS_TRODDEN DEW_IS_ON_ROUTE GROUND_TREE GROUND_FLOWER",
    Limit:
      "DEW_SOLVER_MAX_SIDE DEW_SOLVER_MAX_COLOURS DEW_MAX_LEVEL " +
      "DEW_MAX_SIDE DEW_MAX_WATER DEW_MAX_FILE_BYTES",
  };
  let input = '#include "web/entries.h"\n';
  for (const [name, members] of Object.entries(enums)) {
    const inC = NAMES_IN_C[name].split(" ");
    const values = Object.entries(members).filter(([, value]) => typeof value === "number");
    assert.equal(values.length, inC.length, name);
    values.forEach(([key, value], i) => {
      input += `_Static_assert(${inC[i]} == ${value}, "${name}.${key}");\n`;
    });
  }
  execFileSync("clang", ["-fsyntax-only", "-I", path("include"), "-I", path("app"), "-xc", "-"], {
    input,
  });
});

// ---- The replies ----

test("a match, from its first move to its review", async () => {
  const storage = new Map();
  const call = await openPage(storage);
  call("set_title", "stripes.txt");
  call("bubbles_open", STRIPES, 0, false);
  assert.equal(call("bubbles_group", 0).cells.length, 3);
  const { name } = call("bubbles_play", 6);
  assert.deepEqual(call("shelf_picture", name).cells.slice(0, 3), [1, 2, -1]);
  assert.equal(call("bubbles_open", STRIPES, 0, true).moves, 1);
  const other = await openPage(storage);
  other("bubbles_open", STRIPES, 0, false);

  call("bubbles_play", 6);
  const ending = answer(call, call("bubbles_play", 6));
  assert.match(ending.praise, /Excellent/);
  assert.deepEqual([ending.wouldMark, ending.isNewBest], [1, 0]);
  assert.equal(other("bubbles_play", 7).scores.length, 1);
  assert.equal(other("bubbles_play", 6).isNewBest, 1);

  answer(call, call("bubbles_ask", Errand.Review));
  const { better } = call("bubbles_show_mistake", 0).mistake;
  assert.equal(call("bubbles_play_from_here").advice, better);
  assert.equal(call("bubbles_redo").advice, -1);
  call("bubbles_undo");
  call("bubbles_restart");
  call("bubbles_aim", true);
  answer(call, call("bubbles_ask", Errand.ShowMe));
  call("bubbles_show_next");
  call("bubbles_stop");
  call("bubbles_record", true);
  call("bubbles_resume", name);
  call("shelf_delete", name);
  assert.ok(call("shelf_list", false).every((game) => game.name !== name));

  call("bubbles_deal", "samegame", 1n, 15, 15, 5, false, false);
  const tables = call("bubbles_score_tables").map((table) => [
    table.label,
    table.isCurrent,
    table.scores.length,
  ]);
  assert.deepEqual(tables, [
    ["SameGame, 15 × 15, 5 colours", 1, 0],
    ["SameGame, 3 × 3, 2 colours", 0, 2],
  ]);
  assert.equal(call("bubbles_open", bytes("rg\nrg\n\nrr\ngg\n"), 0, false).boards, 2);
});

test("a saved record is no help after other moves", async () => {
  const call = await openPage();
  call("bubbles_open", STRIPES, 0, false);
  call("bubbles_play", 6);
  const record = bytes(call("bubbles_record", false).text);
  call("bubbles_undo");
  call("bubbles_play", 7);
  assert.equal(call("bubbles_open", record, 0, false).isHelped, 0);
});

test("names and advice fit the rules", async () => {
  const call = await openPage();
  const deal = (rules, rows, cols, colours) =>
    call("bubbles_deal", rules, 1n, rows, cols, colours, false, false);
  for (const { title, rules, rows, cols, colours } of call("bubbles_presets"))
    assert.equal(deal(rules, rows, cols, colours).title, title);
  assert.equal(deal("samegame", 10, 15, 5).title, "SameGame");
  const { aim, lesson } = deal("clickomania", 16, 10, 5);
  assert.doesNotMatch(aim + lesson, /big|save/i);
  call("bubbles_open", bytes("rrggrrb\n"), 0, false);
  assert.match(answer(call, call("bubbles_ask", Errand.Hint)).reason, /a group of 4/);
});

test("levels, and a walker", async () => {
  const call = await openPage();
  const start = call("forest_go_to_level", 0);
  assert.deepEqual([start.level, start.wouldSpoil, start.scentFar - start.scentNear], [1, 1, 3]);
  call("forest_level", 1n, 12, false);
  const { name, steps } = Object.values(Direction)
    .filter(Number.isInteger)
    .map((way) => call("forest_step", way))
    .pop();
  assert.equal(call("forest_levels").length, 12);
  assert.equal(call("shelf_list", true)[0].level, 12);
  const { rows, cols, cells } = call("shelf_picture", name);
  assert.ok(cols <= 32 && cells.length === rows * cols);
  assert.ok(cells.includes(0) && cells.every((cell) => !(cell & Ground.Flower)));
  assert.equal(call("forest_go_to_level", 12).steps, steps);
  assert.equal(call("forest_share").text, "");

  call(
    "forest_watch",
    call("forest_walkers").findIndex((walker) => walker.name === "shortest"),
    1n,
  );
  assert.equal(call("forest_walk_on", 1).steps, 1);
  assert.equal(call("forest_walk_on", 999).fate, Fate.Found);
  assert.equal(call("forest_play").wouldSpoil, 0);
  call("forest_restart");
  call("forest_go_on");
  call("forest_resume", name);
});

test("a map, and a drawing", async () => {
  const call = await openPage();
  assert.equal(call("forest_recognise", LANE), true);
  call("forest_open", LANE, true);
  call("forest_step", Direction.Right);
  assert.equal(call("forest_open", LANE, true).steps, 1);
  call("forest_record");
  assert.equal(call("forest_open", LANE, false).steps, 0);
  call("forest_survey");
  const { text } = call("forest_csv");
  call("forest_odds", text);
  assert.notEqual(call("forest_clear").lacks, 0);
  call("forest_undo_stroke");
  assert.equal(call("forest_csv").text, text);

  call("forest_empty", 2, 2);
  call("forest_paint", call("forest_brush", 0, 0), 0, 0, 0, 0);
  call("forest_paint", Brush.PutFlower, 1, 1, 1, 1);
  call("forest_end_stroke");
  call("forest_set_water", 5);
  const { name } = call("forest_resize", 2, 20);
  assert.ok(call("shelf_picture", name).cells.every((cell) => cell & Ground.Known));
});

test("the tests above have met every entry and every key", () => {
  assert.deepEqual(
    [...signatures.keys()].filter((entry) => !calledEntries.has(entry)),
    [],
  );
  assert.deepEqual(
    [...declaredKeys].filter(([key]) => !seenKeys.has(key)).map(([, where]) => where),
    [],
  );
});
