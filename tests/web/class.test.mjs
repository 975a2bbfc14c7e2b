// The teacher's page and the students' reports, as `dewdrop check --feedback` writes them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { at, catchDownload, faultsOfAccess, launch } from "./browser.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const RIGHT = readFileSync(at("course/bubbles/answer.c"), "utf8");
const SOURCES = {
  Ali: RIGHT,
  Çağla: RIGHT.replace("deleted += delete_group(board, row, col - 1, colour);", ""),
  "=Eva": "no C",
  [`"${MARKUP}`]: `/* </div></script>${MARKUP} */\n${RIGHT.replace("Final Board:", `</pre>${MARKUP}`)}`,
};

const folder = mkdtempSync(`${tmpdir()}/class-`);
mkdirSync(`${folder}/class`);
for (const [name, source] of Object.entries(SOURCES))
  writeFileSync(`${folder}/class/${name}.c`, source);
const check = (...options) =>
  spawnSync(
    fileURLToPath(at("build/bin/dewdrop")),
    ["check", "bubbles", "class", "--feedback", "reports", "--json", ...options],
    { cwd: folder, encoding: "utf8" },
  );
check();

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function open() {
  const page = await browser.newPage();
  await page.goto(String(pathToFileURL(`${folder}/reports/index.html`)));
  return page;
}
const column = (page, number) =>
  page.$$eval(`#students tbody tr:not([hidden]) > :nth-child(${number})`, (cells) =>
    cells.map((cell) => cell.textContent),
  );

test("the table sorts by number both ways, and is searched without accents", async () => {
  const page = await open();
  await page.click("#students th:nth-child(3) button");
  assert.deepEqual(await column(page, 3), ["0", "61", "95", "100"]);
  await page.click("#students th:nth-child(3) button");
  assert.deepEqual(await column(page, 3), ["100", "95", "61", "0"]);
  await page.type("#search", "cagla");
  assert.deepEqual(await column(page, 1), ["Çağla"]);
});

test("markup in a name, a source and an output stays text, and axe finds nothing", async () => {
  const page = await open();
  const links = await page.$$eval('a:not([href^="#"])', (all) => all.map((link) => link.href));
  let texts = "";
  for (const link of new Set([page.url(), ...links])) {
    await page.goto(link);
    assert.equal(await page.$("img"), null);
    assert.deepEqual(await faultsOfAccess(page), []);
    texts += await page.$eval("main", (main) => main.textContent);
  }
  for (const before of ['"', "/* </div></script>", "printed  | </pre>"])
    assert.ok(texts.includes(before + MARKUP), before);
});

test("decisions survive a reload, and the saved file applies them", async () => {
  const page = await open();
  await page.type('[data-student="=Eva"] .change', "7.5");
  await page.click("#save");
  assert.match(await page.$eval("#status", (line) => line.textContent), /^Not saved: =Eva/);
  await page.focus('[data-student="=Eva"] .change');
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.type('[data-student="Çağla"] .change', "+5");
  await page.type('[data-student="Çağla"] .reason', 'She said "no", twice');
  await page.type(`[data-student^='"'] .change`, "-10");
  await page.reload();
  const saved = await catchDownload(page, () => page.click("#save"));
  writeFileSync(`${folder}/${saved.name}`, saved.bytes);

  const results = check("--adjust", "decisions.csv").stdout.trim().split("\n").map(JSON.parse);
  const marks = Object.fromEntries(results.map((one) => [one.student, one.mark]));
  assert.deepEqual(marks, { Ali: 100, Çağla: 66, "=Eva": 7, [`"${MARKUP}`]: 85 });
  assert.equal(results.find((one) => one.mark === 66).decision.reason, 'She said "no", twice');
  await page.reload();
  assert.equal(await page.$eval("#status", (line) => line.textContent), "");
  assert.equal(await page.$eval('[data-student="Çağla"] .change', (box) => box.value), "+5");
});
