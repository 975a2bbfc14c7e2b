// How long the students' page takes to check each answer, beside the command on the same source.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { at, launch } from "../tests/web/browser.mjs";
import { markInPage, openCheckPage } from "../tests/web/student.mjs";

async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

for (const exercise of ["bubbles", "botanist"]) {
  const answer = fileURLToPath(at(`course/${exercise}/answer.c`));
  const source = readFileSync(answer, "utf8");
  const browser = await launch();
  let page;
  const first = await secondsFor(async () => {
    page = await openCheckPage(browser, exercise);
    await markInPage(page, source);
  });
  const later = [];
  for (let i = 0; i < 3; i++)
    later.push(await secondsFor(() => markInPage(page, `${source}// ${i}`)));
  await browser.close();
  const command = await secondsFor(() =>
    spawnSync(fileURLToPath(at("build/bin/dewdrop")), ["check", exercise, answer]),
  );
  const slowest = Math.max(...later);
  const megabytes = statSync(at(`build/student/${exercise}.html`)).size / 1e6;
  console.log(
    `${exercise}: ${megabytes.toFixed(1)} MB; the first mark ${first.toFixed(1)} s after opening;`,
    `later ones in at most ${slowest.toFixed(1)} s, or ${(slowest / command).toFixed(1)} times the command's`,
  );
}
