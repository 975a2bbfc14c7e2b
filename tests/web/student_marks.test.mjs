// The students' page gives the command's marks. With ALL_SLIPS=1 it tries every program that we have.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { at, launch } from "./browser.mjs";
import { markInPage, openCheckPage } from "./student.mjs";

const SOLUTIONS = "tests/cases/solutions";
const read = (path) => readFileSync(at(path), "utf8");

function listSlips(exercise) {
  const rows = read(`${SOLUTIONS}/slips.tsv`).trim().split("\n").slice(1);
  return rows
    .map((row) => row.split("\t"))
    .filter(([base]) => base.startsWith("bubbles") === (exercise === "bubbles"))
    .filter(([, , , , , findings]) => process.env.ALL_SLIPS || findings.includes("memory:"))
    .map(([base, name, old, replacement]) => {
      const right = read(base.endsWith("answer.c") ? `course/${base}` : `${SOLUTIONS}/${base}`);
      return [name, right.replaceAll(old, () => replacement.replaceAll("¶", "\n"))];
    });
}

function listPrograms(exercise) {
  const stages = `${SOLUTIONS}/stages/${exercise}`;
  const answer = read(`course/${exercise}/answer.c`);
  return [
    ["answer", answer],
    ["starter", read(`course/${exercise}/starter.c`)],
    ["no headers but stdio.h", answer.replace(/#include <(?!stdio).*/g, "")],
    ...readdirSync(at(stages)).map((name) => [name, read(`${stages}/${name}`)]),
    ...listSlips(exercise),
  ];
}

const folder = mkdtempSync(`${tmpdir()}/marks-`);
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function markByCommand(exercise, source) {
  writeFileSync(`${folder}/mine.c`, source);
  const command = fileURLToPath(at("build/bin/dewdrop"));
  const words = ["check", exercise, `${folder}/mine.c`, "--json", "--unconfined"];
  return JSON.parse(spawnSync(command, words).stdout).mark;
}

for (const exercise of ["bubbles", "botanist"]) {
  test(`the page and the command agree on ${exercise}`, async () => {
    const page = await openCheckPage(browser, exercise);
    const differences = [];
    for (const [name, source] of listPrograms(exercise)) {
      const marks = [await markInPage(page, source), markByCommand(exercise, source)];
      if (marks[0] !== marks[1]) differences.push(`${name}: ${marks.join(" and ")}`);
    }
    assert.deepEqual(differences, []);
    await page.close();
  });
}
