// How long the page takes to answer a drag on a map of 512 x 512, against painting every cell.
import { execFileSync } from "node:child_process";
import { launch, Tab } from "../tests/web/browser.mjs";

const map = execFileSync(
  "build/bin/dewdrop",
  "forest new --size 512x512 --style woods --seed 1".split(" "),
  { encoding: "utf8" },
);
const browser = await launch();
const tab = await Tab.open(browser, "");
await tab.open("large.csv", map);
await tab.shows("#forest-title", "Your map");
await tab.choose("#mode-draw");
await tab.click("#map-settings");
await tab.press("Escape");
await tab.page.mouse.move(...(await tab.spot("#map", [512, 512], [256, 100])));
await tab.page.mouse.down();

const [drag, digit, everyCell] = await tab.page.$eval("#map", (canvas) => {
  const pen = canvas.getContext("2d");
  const { left, top } = canvas.getBoundingClientRect();
  const bottle = document.getElementById("bottle");
  // Reading a pixel makes the browser finish the drawing.
  const median = (rounds, action) =>
    Array.from({ length: rounds }, (_, round) => {
      const start = performance.now();
      action(round);
      pen.getImageData(0, 0, 1, 1);
      return performance.now() - start;
    }).sort((a, b) => a - b)[rounds >> 1];
  return [
    median(41, (round) =>
      canvas.dispatchEvent(
        new PointerEvent("pointermove", {
          pointerId: 1,
          clientX: left + 130 + 5 * round,
          clientY: top + 300,
        }),
      ),
    ),
    median(21, (round) => {
      bottle.value = 1000 + round;
      bottle.form.dispatchEvent(new Event("submit"));
    }),
    median(3, () => {
      for (let cell = 0; cell < 512 * 512; cell++) {
        pen.fillStyle = cell % 3 ? "#f4f5d8" : "#24583f";
        pen.fillRect(cell % 512, cell >> 9, 1, 1);
      }
    }),
  ];
});
await browser.close();
for (const [what, ms] of Object.entries({
  "a drag": drag,
  "new water, with its save": digit,
  "painting every cell": everyCell,
}))
  console.log(
    `${what.padEnd(26)}${ms.toFixed(1).padStart(7)} ms, ${(everyCell / ms).toFixed(1)} times as fast as the last`,
  );
