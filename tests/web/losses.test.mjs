// What a player has made stays in the page: drawings, finished games and forks.
import assert from "node:assert/strict";
import { dewdrop, launch, testsIn } from "./browser.mjs";
import { playBadly, walkToFlower } from "./screens.mjs";

const SMALL = "#game=bubbles&size=6x7&colours=3&seed=11";

const onPage = testsIn(await launch());

const saves = (tab, game) =>
  tab.page.evaluate(
    (prefix) =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith(prefix))
        .map(([, text]) => text),
    `dewdrop/${game}-`,
  );

onPage("Empty keeps the old drawing", SMALL, async (tab) => {
  await tab.open("map.txt", "9\n2,3\nB#F\n...\n");
  await tab.shows("#forest-title", "Your map");
  await tab.choose("#mode-draw");
  await tab.click("#empty-map");
  const kept = await saves(tab, "forest");
  assert.equal(kept.length, 2);
  assert.ok(kept.some((text) => text.includes("B#F")));
});

onPage("Back shows the finished level", "#game=forest&seed=4&level=2", async (tab) => {
  await walkToFlower(tab, dewdrop("forest new --seed 4 --level 2"));
  await tab.press(" ");
  await tab.shows("#forest-title", "Level 3");
  await tab.page.goBack();
  await tab.shows("#forest-title", "Level 2");
  assert.equal(await tab.isHidden("#outcome"), false);
  assert.equal(await tab.isHidden("#forest-helped"), true);
});

onPage("a reload and an undo add no game", SMALL, async (tab) => {
  await playBadly(tab, [6, 7]);
  for (let i = 0; i < 3; i++) {
    await tab.reload();
    await tab.press("u");
  }
  assert.equal((await saves(tab, "bubbles")).length, 1);
});

onPage("hundreds of games are listed, and a full storage is told", SMALL, async (tab) => {
  await playBadly(tab, [6, 7]);
  const [finished] = await saves(tab, "bubbles");
  await tab.page.evaluate((text) => {
    for (let i = 0; i < 500; i++) localStorage.setItem(`dewdrop/bubbles-${i}.save`, text);
  }, finished);
  await tab.visit("#game=bubbles&size=6x7&colours=3&seed=12");
  await tab.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.endsWith(".save")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await playBadly(tab, [6, 7]);
  await tab.shows("#notice", "storage is full");
  await tab.choose("#games");
  await tab.shows("#kept-count", "501 games");
  await tab.page.waitForSelector("#kept-list li:first-child canvas[width]");
  assert.equal(await tab.count("#kept-list li:last-child canvas[width]"), 0);
});
