// Every screen fits, keeps the board as it is, and passes axe-core in both themes.
import assert from "node:assert/strict";
import axe from "axe-core";
import { launch, testsIn } from "./browser.mjs";
import { SIZES, tour } from "./screens.mjs";

const onPage = testsIn(await launch());
const MOST_CONTROLS = { "bubbles-first": 8, hint: 8, "forest-first": 11, "forest-walking": 11 };
const ONE_BOARD = [
  ["ending", "review", "solver"],
  ["forest-first", "forest-walking", "outcome", "forest-over"],
];

function measure() {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((found) => found.checkVisibility({ visibilityProperty: true }))
      .map((found) => found.getBoundingClientRect().toJSON());
  const { scrollHeight, clientHeight } = document.querySelector(".game:not([hidden]) .status");
  return {
    controls: boxesOf("main :is(button, select)"),
    board: boxesOf("#board, #map")[0],
    covers: boxesOf("#outcome, #zoom"),
    spills: scrollHeight > clientHeight + 1,
  };
}

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

async function findViolations(tab) {
  const found = [];
  if (!(await tab.page.evaluate(() => "axe" in window))) await tab.page.evaluate(axe.source);
  await tab.page.evaluate(() =>
    document.getAnimations().forEach((animation) => animation.cancel()),
  );
  for (const value of ["light", "dark"]) {
    await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    const { violations } = await tab.page.evaluate(() => window.axe.run());
    found.push(...violations.map(({ id, nodes }) => `${value}: ${id} at ${nodes[0].target}`));
  }
  return found;
}

for (const size of SIZES) {
  onPage(
    `every screen at ${size.width} x ${size.height}`,
    "",
    async (tab) => {
      const boards = {};
      await tour(tab, async (name) => {
        const { controls, board, covers, spills } = await tab.page.evaluate(measure);
        boards[name] = board;
        assert.ok(
          controls.length <= (MOST_CONTROLS[name] ?? Infinity),
          `${name}: too many controls`,
        );
        assert.ok(!covers.some((cover) => overlap(cover, board)), `${name}: the map is covered`);
        assert.ok(!spills, `${name}: the status spills over`);
        for (const { left, top, right, bottom } of [...controls, board])
          assert.ok(
            left >= 0 && top >= 0 && right <= size.width && bottom <= size.height,
            `${name}: off the screen`,
          );
        assert.ok(
          Math.max(board.width, board.height) >= 0.8 * Math.min(size.width, size.height),
          `${name}: a small board`,
        );
        if (size === SIZES[0] || size === SIZES.at(-1))
          assert.deepEqual(await findViolations(tab), [], name);
      });
      for (const [first, ...others] of ONE_BOARD) {
        for (const other of others)
          assert.deepEqual(boards[other], boards[first], `${other}: the board has moved`);
      }
    },
    size,
  );
}
