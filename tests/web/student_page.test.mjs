// What a student sees and does in check.html. Starting the compiler is slow, so tests share a page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { at, catchDownload, faultsOfAccess, launch } from "./browser.mjs";
import { awaitStatus, dropFile, openCheckPage, pressAndWait } from "./student.mjs";

const read = (path) => readFileSync(at(`course/${path}`), "utf8");
const BUBBLES = read("bubbles/answer.c");
const BOTANIST = read("botanist/answer.c");
const program = (body) => `#include <stdio.h>\nint main(void) {\n${body}\n}\n`;

const folder = mkdtempSync(`${tmpdir()}/student-`);
const browser = await launch();
const errors = [];
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function visit(exercise) {
  const tab = await openCheckPage(browser, exercise);
  // Firefox counts the refusal that one test asks for as an error.
  tab.on("pageerror", (error) => error.message.includes(" at data:, ") || errors.push(error));
  return tab;
}

let page = await visit("bubbles");
const text = (selector) => page.$eval(selector, (found) => found.textContent);
const isShown = (selector) => page.$eval(selector, (found) => found.getClientRects().length > 0);
const statusComesTo = (words) => awaitStatus(page, words);
const press = (selector) => pressAndWait(page, selector);
const drop = (content, name) => dropFile(page, content, name);

async function type(words) {
  await page.focus(".cm-content");
  await page.keyboard.type(words);
}

test("it opens with the task and the starter, and the keyboard can leave the editor", async () => {
  assert.equal(await text("header h1"), "Bubble Breaker");
  assert.match(await text(".cm-content"), /int read_game/);
  assert.deepEqual(await faultsOfAccess(page), []);
  await page.focus(".cm-content");
  await page.keyboard.press("Escape");
  await page.keyboard.down("Shift");
  await page.keyboard.press("Tab");
  await page.keyboard.up("Shift");
  assert.equal(await page.evaluate(() => document.activeElement.id), "check");
  await page.focus("#task-tab");
  await page.keyboard.press("ArrowRight");
  assert.ok(await isShown("#input"));
});

test("the page's policy forbids it to load anything", async () => {
  assert.equal(
    await page.evaluate(() =>
      fetch("data:,").then(
        () => "loaded",
        () => "refused",
      ),
    ),
    "refused",
  );
});

test("a compiler's error stands at its line, and its link leads there", async () => {
  await drop(program("int a = 1;\nreturn b;"));
  await press("#run");
  assert.match(await text("#status"), /does not compile/);
  assert.match(
    await page.$eval(".remark", (found) => found.previousSibling.textContent),
    /return b;/,
  );
  assert.deepEqual(await faultsOfAccess(page), []);
  await page.click('#problems a[href="#line-4"]');
  assert.equal(await text(".cm-activeLine"), "return b;");
  await page.keyboard.type(" ");
  assert.equal(await page.$(".remark"), null);
  assert.ok(await isShown("#trial-stale"));
});

for (const [name, source, wanted] of [
  ["loop", program("for (;;) {}"), /loop|not end|stopped/],
  ["output", program('for (;;) puts("<b>again</b>");'), /print|output/],
  ["recursion", program("return main() + 1;"), /recursion|itself|stack/],
]) {
  test(`an endless ${name} is reported`, async () => {
    await drop(source);
    await press("#run");
    assert.match(await text("#problems .urgent"), wanted);
    assert.equal(await page.$("#output b"), null);
  });
}

test("a failing case goes to Run with its exact bytes and clock, until it is edited", async () => {
  await drop(
    program(
      `FILE *f = fopen("bubbles.txt", "rb");\nfor (int c; (c = fgetc(f)) != EOF;) printf("%02x", c);`,
    ),
  );
  await press("#check");
  assert.deepEqual(await faultsOfAccess(page), []);
  await page.$eval("pre.input", (input) => (input.closest("details").open = true));
  // Which cases have CRLF or a clock is the checker's business, so this one is given both.
  await page.$eval("pre.input", (input) =>
    Object.assign(input.dataset, { file: "610d0a62", clock: "77" }),
  );
  await press(".run-case");
  assert.equal(await text("#output"), "610d0a62");
  assert.match(await text("#input-note"), /time\(NULL\) gives 77/);
  await page.$eval("#input", (field) => field.setSelectionRange(3, 3));
  await page.type("#input", "c");
  await press("#run");
  assert.equal(await text("#output"), "610a6263");
  await page.click("#use-sample");
  assert.equal(
    await page.$eval("#input", (field) => field.value),
    read("bubbles/bubbles2.txt").replaceAll("\r", ""),
  );
});

test("a file in UTF-16 is opened, gets 100, and is saved as bubbles.c", async () => {
  const source = `/* Çağla */\n${BUBBLES}`;
  writeFileSync(`${folder}/wide.c`, `\ufeff${source.replaceAll("\n", "\r\n")}`, "utf16le");
  await (await page.$("#file")).uploadFile(`${folder}/wide.c`);
  await statusComesTo("wide.c");
  await drop("PK\0\0", "work.zip");
  assert.match(await text("#status"), /was not opened/);
  await press("#check");
  assert.equal(await text("#report .mark"), "Mark: 100 of 100");
  const { name, bytes } = await catchDownload(page, () => page.click("#hand-in"));
  assert.deepEqual([name, String(bytes)], ["bubbles.c", source]);
});

test("a worker that fails is replaced", async () => {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      this.dispatchEvent(new MessageEvent("message", { data: { kind: "failed", text: "a test" } }));
    };
  });
  await press("#run");
  assert.match(await text("#status"), /starting afresh/);
  await press("#run");
  assert.match(await text("#output"), /Final Board/);
});

test("a second tab, the starter and a full storage lose nothing", async () => {
  const goBack = async (place) => {
    await page.click("#show-versions");
    await page.click(`#version-list li:nth-child(${place}) button`);
    return text(".cm-content");
  };
  await drop("one");
  await type("A");
  const first = page;
  page = await visit("bubbles");
  assert.equal(await text(".cm-content"), "Aone");
  await type("B");
  await page.close();
  page = first;
  await page.bringToFront();
  await statusComesTo("another tab");
  await type("C");
  await page.click("#show-versions");
  assert.deepEqual(await faultsOfAccess(page), []);
  await page.click("#use-starter");
  assert.match(await text(".cm-content"), /int read_game/);
  assert.equal(await goBack(3), "BAone");
  assert.equal(await goBack(3), "ACone");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await type("D");
  assert.ok(await isShown("#unsaved"));
  await drop("two");
  assert.equal(await goBack(2), "DACone");
});

test("the botanist's trail is played step by step", async () => {
  await page.close();
  page = await visit("botanist");
  await drop(BOTANIST.replace("!= '#'", "!= '?'"));
  await press("#check");
  await page.click("#show-failure");
  assert.equal(await page.evaluate(() => document.activeElement.className), "failed");
  await page.$eval(".player", (player) => (player.closest("details").open = true));
  assert.deepEqual(await faultsOfAccess(page), []);
  const figure = await page.$("figure:has(.player)");
  await (await figure.$("input")).press("Home");
  assert.equal(await figure.$("[data-step]:not(.later)"), null);
  await page.click(".player button");
  await page.waitForFunction((found) => !found.querySelector(".later"), {}, figure);
  assert.equal(await text(".player button"), "Play");
});

test("the botanist's zip is named after the student, and the command gives it 100", async () => {
  await drop(BOTANIST);
  await page.click("#hand-in");
  await page.type("#number", "s\n");
  assert.ok(await isShown("#naming"));
  assert.deepEqual(await faultsOfAccess(page), []);
  const { name, bytes } = await catchDownload(page, () => page.type("#number", "123456\n"));
  assert.equal(name, "s123456.zip");
  assert.deepEqual(Object.keys(unzipSync(bytes)).sort(), ["init.txt", "s123456.c"]);
  writeFileSync(`${folder}/${name}`, bytes);
  const command = fileURLToPath(at("build/bin/dewdrop"));
  const { stdout } = spawnSync(command, ["check", "botanist", `${folder}/${name}`]);
  assert.match(String(stdout), /Mark: 100 of 100/);
});

test("no script threw", () => assert.deepEqual(errors, []));
