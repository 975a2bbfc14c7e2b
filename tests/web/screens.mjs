// Goes through every screen of the page, for the tests of its layout and for looking at it.
// Usage: node tests/web/screens.mjs FOLDER
// Leaves a picture of each, at each size and in both themes.
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { dewdrop, json, launch, sleep, Tab } from "./browser.mjs";

const phone = (width, height) => ({ width, height, hasTouch: true, isMobile: true });
export const SIZES = [
  phone(320, 568),
  phone(360, 560),
  phone(720, 340),
  phone(390, 720),
  { width: 1280, height: 760 },
];

export async function walkToFlower(tab, map, from = 1, to = Infinity) {
  const { path } = json("forest route -", map);
  for (let i = from; i < Math.min(path.length, to); i++) {
    const [down, across] = [path[i][0] - path[i - 1][0], path[i][1] - path[i - 1][1]];
    await tab.press(`Arrow${down ? (down > 0 ? "Down" : "Up") : across > 0 ? "Right" : "Left"}`);
  }
}

/** Pops the first group, and again, until the game is over. */
export async function playBadly(tab, size) {
  while (await tab.isHidden("#ending")) {
    await tab.page.$eval(
      "#board",
      (board, [rows, cols]) => {
        const { left, top, width, height } = board.getBoundingClientRect();
        for (let i = 0; i < 2 * rows * cols; i++) {
          const cell = i >> 1;
          const clientX = left + (((cell % cols) + 0.5) * width) / cols;
          const clientY = top + ((Math.floor(cell / cols) + 0.5) * height) / rows;
          board.dispatchEvent(new MouseEvent("click", { clientX, clientY }));
        }
      },
      size,
    );
  }
}

/** Calls `look` with the name of each screen. */
export async function tour(tab, look) {
  const lookInto = async (name, open) => {
    await open();
    await look(name);
    await tab.press("Escape");
  };
  await look("bubbles-first");
  await lookInto("bubbles-menu", () => tab.press("m"));
  await lookInto("open-link", () => tab.choose("#open-link"));
  await lookInto("kinds", () => tab.click("#kinds"));
  await lookInto("bubbles-help", () => tab.press("?"));
  await tab.visit("#game=bubbles&size=9x8&colours=4&seed=3");
  await playBadly(tab, [9, 8]);
  await tab.shows("#solver-score", /\d/);
  await look("ending");
  await tab.click("#review");
  await look("question");
  await tab.click("#answers :last-child");
  await tab.shows("#group", "crossed");
  await look("review");
  await tab.press("Escape", "s");
  await tab.shows("#group", "ringed group next");
  await lookInto("solver", () => tab.press(" "));
  await lookInto("scores", () => tab.press("b"));
  await tab.visit("#game=bubbles&rules=megashift&seed=3");
  await tab.press("t");
  await tab.click("#answers :last-child");
  await tab.shows("#group", "Hint");
  await look("hint");
  await lookInto("games", () => tab.press("g"));
  await lookInto("share", () =>
    tab.choose("#share").then(() => tab.page.waitForSelector("dialog[open] #copy")),
  );

  const map = dewdrop("forest new --level 1 --seed 4");
  await tab.visit("#game=forest&seed=4&level=1");
  await look("forest-first");
  await walkToFlower(tab, map, 1, 6);
  await look("forest-walking");
  await walkToFlower(tab, map, 6);
  await lookInto("outcome", () => {});
  await look("forest-over");
  await lookInto("levels", () => tab.click("#levels"));
  await lookInto("forest-menu", () => tab.press("m"));
  await lookInto("forest-games", () => tab.press("g"));
  await lookInto("watch", () => tab.press("w", ".", ".", "."));
  await tab.choose("#mode-draw");
  await tab.shows("#survey", "%");
  await look("draw");
  await lookInto("map-settings", () => tab.click("#map-settings"));
  await tab.visit("#game=forest&level=3&seed=1");
  await look("far-ring");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await launch();
  mkdirSync(process.argv[2], { recursive: true });
  for (const size of SIZES) {
    const tab = await Tab.open(await browser.createBrowserContext(), "", size);
    let number = 10;
    await tour(tab, async (name) => {
      await sleep(name === "ending" || name === "outcome" ? 1500 : 350);
      for (const value of ["light", "dark"]) {
        await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
        await sleep(50);
        await tab.page.screenshot({
          path: `${process.argv[2]}/${size.width}-${value}-${number}-${name}.png`,
        });
      }
      number++;
    });
  }
  await browser.close();
}
