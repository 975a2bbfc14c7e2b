import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { at, IS_FIREFOX, launch, PAGE, PHONE, Tab } from "./browser.mjs";

const DEWDROP = fileURLToPath(at("build/bin/dewdrop"));
const SMALL = "#game=bubbles&size=6x7&colours=3&seed=11";
const LEVEL = "#game=forest&seed=4&level=2";
const STRIPES = "rgr\nrgr\nrgr\n";

const dewdrop = (words, input) =>
  execFileSync(DEWDROP, words.split(" "), { input, encoding: "utf8" });
const json = (words, input) => JSON.parse(dewdrop(`${words} --json`, input));
const sample = (name) => readFileSync(at(`tests/formats/${name}`), "utf8");

const browser = await launch();

/** Firefox's driver cannot act as a phone. */
function onPage(name, link, steps, viewport) {
  test(name, { skip: IS_FIREFOX && viewport === PHONE }, async () => {
    const context = await browser.createBrowserContext();
    try {
      const tab = await Tab.open(context, link, viewport);
      await steps(tab, context);
      assert.deepEqual(tab.errors, []);
    } finally {
      await context.close();
    }
  });
}

async function takeHints(tab, count) {
  for (let i = 0; i < count; i++) {
    await tab.press("t");
    await tab.shows("#group", "Hint");
    await tab.press(" ");
  }
  return tab.saved("#save-record");
}

async function openStripes(tab) {
  await tab.open("stripes.txt", STRIPES);
  await tab.shows("#kind", "3 × 3");
}

test("the page is under 1.2 MB", () => assert.ok(statSync(new URL(PAGE)).size < 1200000));

// ---- Bubble Breaker ----

onPage("a whole game by mouse scores as on the command line", SMALL, async (tab) => {
  const start = dewdrop("bubbles new --size 6x7 --colours 3 --seed 11 --rules samegame");
  assert.equal(await tab.saved("#save-record"), start);
  const best = json("bubbles solve - --effort 5000 --seed 1", start);
  for (const move of best.moves) {
    await tab.page.mouse.move(0, 0);
    await tab.page.mouse.click(...(await tab.spot("#board", [6, 7], move)));
  }
  await tab.shows("#final-score", String(best.score));
  await tab.shows("#solver-score", String(best.score));
  const replayed = json("bubbles replay -", await tab.saved("#save-record"));
  assert.deepEqual([replayed.score, replayed.over], [best.score, true]);
  await tab.press("u", "r");
  await tab.reload();
  await tab.click("#close-ending");
  assert.ok(await tab.isHidden("#ending"));
  await tab.press("b");
  await tab.shows("#scores-dialog[open]", String(best.score));
  assert.equal(await tab.count("#scores tr"), 1);
});

onPage("a hint stays marked, and the game outlasts a reload", "", async (tab) => {
  await tab.press("t");
  await tab.shows("#group", /^Hint: \d+/);
  await tab.page.mouse.move(...(await tab.spot("#board", [15, 15], [7, 7])));
  const size = await tab.count(".advised");
  await tab.press("t", " ");
  await tab.shows("#left", String(225 - size));
  assert.equal(await tab.count(".advised:not(.popped)"), 0);
  const record = await tab.saved("#save-record");
  for (const link of [await tab.link(), ""]) {
    await tab.visit(link);
    assert.equal(await tab.saved("#save-record"), record);
  }
  await tab.press("s");
  await tab.shows("#thought", "Best so far");
  await tab.click("#cancel");
  assert.ok(await tab.isHidden("#thinking"));
  assert.equal(await tab.count('[aria-pressed="true"]'), 2);
});

onPage("show me finishes the game, marked as helped", "", async (tab) => {
  await openStripes(tab);
  await tab.click("#show-me");
  await tab.shows("#scores", /1017\s*helped/);
});

onPage("show me stops at a dialog and at the other game, even while it thinks", "", async (tab) => {
  for (const button of ["#tab-forest", "#new"]) {
    for (const pressed of ["#tab-bubbles", "#show-me", button]) await tab.click(pressed);
    assert.ok(await tab.isHidden("#thinking"));
  }
  await new Promise((resolve) => setTimeout(resolve, 3000));
  assert.equal(await tab.text("#left"), "225");
});

onPage("a double click pops one group, and the review finds what it cost", "", async (tab) => {
  await openStripes(tab);
  await tab.page.mouse.click(...(await tab.spot("#board", [3, 3], [2, 0])), { count: 2 });
  assert.equal(await tab.text("#left"), "6");
  await tab.press(" ", " ");
  await tab.click("#review");
  await tab.shows("#group", "move 1 lost 14 points");
  assert.deepEqual([await tab.count(".played"), await tab.count(".advised.green")], [3, 3]);
  await tab.click("#from-here");
  await tab.shows("#left", "9");
  assert.ok(!(await tab.isHidden("#helped")));
});

onPage("the form deals under any rules", "", async (tab) => {
  await tab.click("#new");
  await tab.page.select("#rules", "megashift");
  await tab.fill("#seed", "9007199254740993");
  await tab.click("#deal-form .main");
  assert.equal(
    await tab.saved("#save-record"),
    dewdrop("bubbles new --rules megashift --seed 9007199254740993"),
  );
  assert.ok((await tab.count("#next-column .bubble")) > 0);
});

onPage(
  "a link needs no seed, and the form offers the same kind",
  "#game=bubbles&rules=breaker&size=5x4&colors=2&clearable=no",
  async (tab) => {
    const seed = new URLSearchParams(await tab.link()).get("seed");
    assert.equal(
      await tab.saved("#save-record"),
      dewdrop(`bubbles new --rules breaker --size 5x4 --colours 2 --seed ${seed}`),
    );
    await tab.click("#new");
    await tab.click("#deal-form .main");
    assert.match(await tab.link(), new RegExp(`rules=breaker&size=5x4&colours=2&seed=(?!${seed})`));
  },
);

// ---- Files and links ----

onPage("a bad file gives the command line's message, as text", SMALL, async (tab) => {
  const bad = "dewdrop bubbles 1\n<b>rules</b>\n";
  await tab.open("<i>.txt", bad);
  const { stderr } = spawnSync(DEWDROP, ["bubbles", "replay", "-"], {
    input: bad,
    encoding: "utf8",
  });
  await tab.shows("#notice-text", "<b>");
  assert.equal(await tab.text("#notice-text"), stderr.trim().replace("-", "<i>.txt"));
  await takeHints(tab, 1);
  assert.ok(await tab.isHidden("#notice"));
});

onPage(
  "a pasted word changes nothing, a link opens, and a set asks which board",
  SMALL,
  async (tab) => {
    await tab.paste("berry");
    await tab.shows("#notice", "nothing has changed");
    assert.equal(await tab.text("#left"), "42");
    await tab.paste(`https://example.org/dewdrop.html${LEVEL}\n`);
    await tab.shows("#forest-title", "Level 2");
    await tab.paste("3x1c3s2:1,1,1\n2x2c3s1:1,1,2,2\n");
    await tab.shows("#set-question", "2 boards");
    await tab.fill("#set-number", "2");
    await tab.click("#set-form .main");
    await tab.shows("#kind", "2 × 2");
  },
);

onPage("a shared link holds a board or a map that no seed gives", "", async (tab) => {
  for (const [text, kind, button] of [
    [STRIPES, "#kind", "#save-record"],
    ["9\n3,3\nB..\n.#.\n..F\n", "#forest-kind", "#save-map"],
  ]) {
    await tab.open("mine.txt", text);
    await tab.shows(kind, "3 × 3");
    await tab.click("#share");
    await tab.page.waitForSelector("#share-dialog[open]");
    const link = await tab.page.$eval("#share-link", (field) => new URL(field.value).hash);
    await tab.click("#share-dialog button:last-child");
    const context = await browser.createBrowserContext();
    const friend = await Tab.open(context, link);
    assert.equal(await friend.saved(button), await tab.saved(button));
    await friend.visit(link.slice(0, -6));
    await friend.shows("#notice", "cut short");
    await context.close();
  }
});

onPage("a map is not taken for a board, and opening one loses no save", SMALL, async (tab) => {
  const record = await takeHints(tab, 1);
  await tab.open("seed.txt", "12345");
  await tab.shows("#kind", "1 × 5");
  await tab.open("bad.csv", "50\n1,3\nB,x,F\n#");
  await tab.shows("#notice", "'x' is no tree");
  await tab.open("map.txt", "B...\n....\n...F\n");
  await tab.shows("#forest-kind", "3 × 4");
  await tab.visit("#seed=11&colours=3&size=6x7&game=bubbles");
  assert.equal(await tab.saved("#save-record"), record);
});

// ---- Nothing is lost ----

onPage("what the first release stored opens, and a damaged save is set aside", "", async (tab) => {
  const stored = {
    "dewdrop/bubbles.save": sample("save-1.txt"),
    "dewdrop/scores.txt": sample("scores-1.txt"),
    "dewdrop/forest.save": sample("forest-1.txt"),
    "dewdrop/forest-1.save": "dewdrop forest 1\nlevel",
  };
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await tab.visit("");
  await tab.shows("#kind", "3 × 4");
  await tab.shows("#scores", "2026-12-24");
  await tab.shows("#steps", "5");
  await tab.shows("#notice-text", "set aside");
  assert.equal(
    await tab.page.evaluate(() => localStorage["dewdrop/forest-1.save.damaged"]),
    stored["dewdrop/forest-1.save"],
  );
});

onPage("two tabs keep a game each, through restarts and reloads", SMALL, async (first, context) => {
  await takeHints(first, 1);
  const second = await Tab.open(context, await first.link());
  assert.ok(!(await second.isHidden("#helped")));
  const records = [];
  for (const [i, tab] of [first, second].entries()) {
    await tab.page.bringToFront();
    records.push(await takeHints(tab, 2 - i));
    await tab.press("R");
  }
  for (const [i, tab] of [first, second].entries()) {
    await tab.page.bringToFront();
    await tab.reload();
    await tab.press(..."rrrr");
    assert.equal(await tab.saved("#save-record"), records[i]);
  }
  await second.click("#games");
  await second.shows("#kept-count", "2 games");
  for (let i = 0; i < 2; i++) await second.click("#kept-list .delete");
  await second.shows("#kept-count", "1 game ");
});

onPage(
  "an opened map outlasts a reload, and drawing on a level keeps the level",
  LEVEL,
  async (tab) => {
    await tab.press(..."hjkl");
    const steps = await tab.text("#steps");
    await tab.click("#mode-draw");
    await tab.click("#reveal");
    await tab.fill("#bottle", "777");
    await tab.open("<b>.txt", "9\n1,4\nB..F\n");
    await tab.shows("#forest-kind", "1 × 4");
    await tab.reload();
    await tab.shows("#forest-kind", "1 × 4");
    await tab.click("#games");
    await tab.shows("#kept-list", /<b>.txt.*Your drawing.*Level 2/);
    await tab.click("#kept-list li:last-child .resume");
    await tab.shows("#steps", steps);
    assert.ok(!(await tab.isHidden("#forest-helped")));
  },
);

// ---- The forest ----

onPage("a level of the forest, with a reload on the way", LEVEL, async (tab) => {
  const map = dewdrop("forest new --level 2 --seed 4");
  const { path } = json("forest route -", map);
  assert.equal(await tab.saved("#save-map"), map);
  for (let i = 1; i < path.length; i++) {
    const [down, across] = [path[i][0] - path[i - 1][0], path[i][1] - path[i - 1][1]];
    await tab.press(`Arrow${down ? (down > 0 ? "Down" : "Up") : across > 0 ? "Right" : "Left"}`);
    if (i === 3) await tab.reload();
  }
  await tab.shows(
    "#cry",
    `I have found it on (${path.at(-1)})! The shortest way: ${path.length - 1} steps.`,
  );
  await tab.shows("#stars", "★★★");
  await tab.press(" ", "w");
  await tab.click("#reveal");
  await tab.shows("#forest-title", "Level 3");
  await tab.page.select("#walker", "scent");
  await tab.shows("#cry", "smelt");
  await tab.click("#step");
  await tab.shows("#steps", /^1$/);
  await tab.fill("#speed", "4");
  await tab.click("#pause");
  await tab.shows("#cry", "I have found it");
});

onPage(
  "drawing starts from an empty map, changes the way and the odds, and can be undone",
  LEVEL,
  async (tab) => {
    await tab.click("#mode-draw");
    await tab.click("#reveal-empty");
    for (const [id, value] of Object.entries({ "#map-rows": 2, "#map-cols": 3, "#bottle": 2 }))
      await tab.fill(id, value);
    await tab.shows("#cry", "place the botanist");
    await tab.stroke([2, 3], [0, 0]);
    await tab.stroke([2, 3], [0, 2]);
    await tab.shows("#odds", "16.7%");
    await tab.stroke([2, 3], [0, 1]);
    await tab.shows("#shortest", "4 steps");
    await tab.stroke([2, 3], [0, 2], [1, 2], [1, 1]);
    await tab.shows("#odds", "50");
    assert.equal(await tab.saved("#save-map"), "2\n2,3\nB,#, \n ,F, \n");
    await tab.press("u", "u");
    assert.equal(await tab.saved("#save-map"), "2\n2,3\nB, ,F\n , , \n");
  },
);

onPage("on a large map a marker is wider than its cell", "", async (tab) => {
  const rows = Array.from({ length: 300 }, (_, row) =>
    row === 150 ? `${".".repeat(150)}B${".".repeat(148)}F` : ".".repeat(300),
  );
  await tab.open("large.txt", `9\n300,300\n${rows.join("\n")}\n`);
  await tab.shows("#forest-kind", "300 × 300");
  await tab.click("#mode-draw");
  await tab.stroke([300, 300], [153, 152], [100, 100]);
  assert.doesNotMatch(await tab.saved("#save-map"), /#/);
  assert.notEqual(await tab.text("#shortest"), "149 steps");
});

// ---- On a phone ----

onPage(
  "a finger lights a group, and then pops it",
  "",
  async (tab) => {
    await tab.shows("#group", "Big groups score more");
    await openStripes(tab);
    const middle = await tab.spot("#board", [3, 3], [1, 1]);
    await tab.page.touchscreen.tap(...middle);
    await tab.shows("#group", "3 green bubbles, 1 point. Tap again");
    await tab.page.touchscreen.tap(...middle);
    await tab.shows("#left", "6");
    assert.equal(await tab.count(".lit:not(.popped)"), 0);
  },
  PHONE,
);

onPage(
  "all fits on a phone, and dragging the map costs no step",
  "",
  async (tab) => {
    for (const link of ["#game=bubbles&size=32x9&seed=1", "#game=forest&level=40&seed=1"]) {
      await tab.visit(link);
      assert.deepEqual(
        await tab.page.$eval("html", (all) => [all.scrollWidth, all.scrollHeight]),
        [390, 720],
      );
    }
    await tab.page.touchscreen.touchStart(100, 200);
    await tab.page.touchscreen.touchMove(200, 300);
    await tab.page.touchscreen.touchEnd();
    assert.equal(await tab.text("#steps"), "0");
  },
  PHONE,
);

after(() => browser.close());
