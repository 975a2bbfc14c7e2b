import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { at, dewdrop, json, launch, PAGE, PHONE, sleep, Tab, testsIn } from "./browser.mjs";
import { playBadly, SIZES, walkToFlower } from "./screens.mjs";

const DEWDROP = fileURLToPath(at("build/bin/dewdrop"));
const SMALL = "#game=bubbles&size=6x7&colours=3&seed=11";
const LEVEL = "#game=forest&seed=4&level=2";
const STRIPES = "rgr\nrgr\nrgr\n";

const sample = (name) => readFileSync(at(`tests/formats/${name}`), "utf8");

const browser = await launch();

const onPage = testsIn(browser);

/** Says yes, if the page asks before it helps. */
async function askSolver(tab, key) {
  await tab.press(key);
  if (await tab.count("#question[open]")) await tab.click("#answers :last-child");
}

async function takeHints(tab, count) {
  for (let i = 0; i < count; i++) {
    await askSolver(tab, "t");
    await tab.shows("#group", "Hint");
    await tab.press(" ");
  }
  return tab.saved("#save-record");
}

async function openStripes(tab) {
  await tab.open("stripes.txt", STRIPES);
  await tab.comesTo(tab.bubbles, 9);
}

async function openMap(tab, name, text) {
  await tab.open(name, text);
  await tab.shows("#forest-title", "Your map");
}

async function setMap(tab, values) {
  await tab.click("#map-settings");
  for (const [id, value] of Object.entries(values)) await tab.fill(id, value);
  await tab.click("#map-form .main");
}

async function withControl(tab, key) {
  await tab.page.keyboard.down("Control");
  await tab.press(key);
  await tab.page.keyboard.up("Control");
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
  const shown = best.score.toLocaleString("en");
  await tab.shows("#final-score", shown);
  await tab.shows("#solver-score", shown);
  const replayed = json("bubbles replay -", await tab.saved("#save-record"));
  assert.deepEqual([replayed.score, replayed.over], [best.score, true]);
  await tab.press("u", "r");
  await tab.reload();
  await tab.click("#close-ending");
  assert.ok(await tab.isHidden("#ending"));
  await tab.press("b");
  await tab.shows("#scores-dialog[open]", shown);
  assert.equal(await tab.count("#scores tr"), 1);
});

onPage("a hint stays marked, and the game outlasts a reload", "", async (tab) => {
  await askSolver(tab, "t");
  await tab.shows("#group", /^Hint: \d+/);
  await tab.page.mouse.move(...(await tab.spot("#board", [15, 15], [7, 7])));
  const size = await tab.count(".advised");
  await tab.press("t", " ");
  await tab.comesTo(tab.bubbles, 225 - size);
  assert.equal(await tab.count(".advised:not(.popped)"), 0);
  const record = await tab.saved("#save-record");
  for (const link of [await tab.link(), ""]) {
    await tab.visit(link);
    assert.equal(await tab.saved("#save-record"), record);
  }
  await tab.press("s");
  await tab.click("#cancel");
  assert.ok(await tab.isShown("#hint"));
});

onPage("the solver's game can be paused and stepped, and enters as helped", "", async (tab) => {
  await openStripes(tab);
  await askSolver(tab, "s");
  await tab.shows("#group", "next");
  await tab.press(" ");
  const before = await tab.bubbles();
  await sleep(900);
  assert.equal(await tab.bubbles(), before);
  await tab.click("#one-move");
  assert.ok((await tab.bubbles()) < before);
  if (await tab.isShown("#hold")) await tab.click("#hold");
  await tab.shows("#final-score", "1,017");
  await tab.press("b");
  await tab.shows("#scores", /1,017\s*helped/);
});

onPage("the solver stops at a dialog, even while it thinks", "", async (tab) => {
  await askSolver(tab, "s");
  await tab.press("m");
  await sleep(3000);
  assert.equal(await tab.bubbles(), 225);
});

onPage(
  "a double click pops one group, and the review warns, and finds its cost",
  "",
  async (tab) => {
    await openStripes(tab);
    await tab.page.mouse.click(...(await tab.spot("#board", [3, 3], [2, 0])), { count: 2 });
    assert.equal(await tab.bubbles(), 6);
    await tab.press(" ", " ");
    assert.equal(await tab.count("#ending:focus"), 1);
    await tab.click("#review");
    await tab.shows("#question[open]", "helped");
    await tab.click("#answers :last-child");
    await tab.shows("#group", "move 1 lost 14 points");
    assert.deepEqual([await tab.count(".played"), await tab.count(".advised.green")], [3, 3]);
    await tab.click("#from-here");
    assert.deepEqual([await tab.bubbles(), await tab.count(".advised.green")], [9, 3]);
    assert.ok(!(await tab.isHidden("#helped")));
  },
);

onPage("the form deals under any rules", "", async (tab) => {
  for (const control of ["#kinds", "#custom summary"]) await tab.click(control);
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
  "a new game is of the same kind as the link's",
  "#game=bubbles&rules=breaker&size=5x4&colors=2&clearable=no&seed=987654321",
  async (tab) => {
    const seed = new URLSearchParams(await tab.link()).get("seed");
    assert.equal(
      await tab.saved("#save-record"),
      dewdrop(`bubbles new --rules breaker --size 5x4 --colours 2 --seed ${seed}`),
    );
    await tab.choose("#new");
    assert.match(await tab.link(), new RegExp(`rules=breaker&size=5x4&colours=2&seed=(?!${seed})`));
  },
);

onPage("Ctrl+Z undoes, and Caps Lock changes no key", SMALL, async (tab) => {
  const record = await takeHints(tab, 2);
  await withControl(tab, "z");
  assert.notEqual(await tab.saved("#save-record"), record);
  await tab.page.evaluate(() =>
    document.body.dispatchEvent(
      new KeyboardEvent("keydown", { key: "R", modifierCapsLock: true, bubbles: true }),
    ),
  );
  assert.equal(await tab.saved("#save-record"), record);
});

onPage("a double tap falls through no dialog", SMALL, async (tab) => {
  for (const control of ["#kinds", "#custom summary"]) await tab.click(control);
  await tab.fill("#seed", "11");
  await tab.doubleClick("#deal-form .main");
  assert.deepEqual([await tab.bubbles(), await tab.count("dialog[open]")], [42, 0]);
});

onPage("each game asks before its first help, and only then", SMALL, async (tab) => {
  for (let game = 0; game < 2; game++) {
    await tab.click("#hint");
    assert.ok(await tab.isHidden("#helped"));
    await tab.click("#answers :last-child");
    await tab.shows("#group", "Hint");
    await tab.press(" ", "t");
    assert.equal(await tab.count("dialog[open]"), 0);
    await tab.press("n");
  }
});

onPage("quick Undos all count, from the end of a game too", SMALL, async (tab) => {
  await playBadly(tab, [6, 7]);
  await tab.press("Escape");
  const countMoves = async () => (await tab.saved("#save-record")).match(/\b\d+,\d+\b/g).length;
  const before = await countMoves();
  await tab.click("#undo-last");
  for (let i = 0; i < 3; i++) await tab.page.mouse.click(tab.lastClick.x, tab.lastClick.y);
  assert.equal(await countMoves(), before - 4);
});

onPage("the menu leaves the solver's game paused", SMALL, async (tab) => {
  await askSolver(tab, "s");
  await tab.shows("#group", "next");
  await tab.press(" ", "m", "Escape");
  assert.ok(await tab.isShown("#hold"));
  assert.equal(await tab.text("#hold-label"), "Play");
});

onPage("the page reopens on a finished last game", SMALL, async (tab, context) => {
  await playBadly(tab, [6, 7]);
  const reopened = await Tab.open(context, "");
  assert.equal(await reopened.link(), await tab.link());
  assert.ok(await reopened.isShown("#ending"));
});

onPage("How to play has the rules in play", "", async (tab) => {
  const lessons = { "samegame-penalty": /1000.*costs/, megashift: /slide.*a new one/ };
  for (const [rules, lesson] of Object.entries(lessons)) {
    await tab.paste(`#game=bubbles&rules=${rules}&seed=1`);
    await tab.shows("#lesson", lesson);
  }
});

onPage("scores from another tab show, each in its own table", SMALL, async (tab, context) => {
  const other = await Tab.open(context, "#game=bubbles&rules=breaker&size=5x5&colours=3&seed=2");
  await playBadly(other, [5, 5]);
  await tab.page.bringToFront();
  await tab.press("b");
  await tab.shows("#score-table", /SameGame, 6 × 7.*Bubble Breaker, 5 × 5/);
});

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
    await tab.paste(`Try this (https://example.org/dewdrop.html${LEVEL}).\nIt is fun!`);
    await tab.shows("#forest-title", "Level 2");
    await tab.open("photo.png", "\x89PNG\r\n\x1a\n\0");
    await tab.shows("#notice", "a picture");
    await tab.paste("3x1c3s2:1,1,1\n2x2c3s1:1,1,2,2\n");
    await tab.shows("#set-question", "2 boards");
    await tab.fill("#set-number", "2");
    await tab.click("#set-form .main");
    assert.equal(await tab.bubbles(), 4);
  },
);

onPage("a file that is no map is not refused as one", SMALL, async (tab) => {
  await tab.open("a.out", "\x7fELF\x02\x01\0\0#B");
  await tab.shows("#notice", "a.out: this is not a text file");
  await tab.open("notes.md", "# Notes\nBuy milk.\nFeed the cat.\n");
  await tab.shows("#notice", "notes.md");
  assert.doesNotMatch(await tab.text("#notice"), /forest|tree/);
});

onPage("a link that is cut short says so, and changes nothing", SMALL, async (tab) => {
  for (const cut of [
    "game=for",
    "game=forest&data=eJw",
    "game=forest&see",
    "game=bubbles&size=6x",
    "game=bubbles&rules=breaker&size=5x4&colours=2",
    "game=forest&seed=4",
  ]) {
    await tab.page.evaluate((link) => void (location.hash = link), cut);
    await tab.shows("#notice", "The link");
    assert.ok(await tab.isShown("#board"));
    assert.equal(await tab.bubbles(), 42);
    await tab.click("#dismiss");
  }
});

onPage("a shared link holds what no seed gives, and resumes", "", async (tab) => {
  for (const [text, move] of [
    [STRIPES, ["ArrowUp", " "]],
    ["9\n3,3\nB..\n.#.\n..F\n", ["ArrowDown"]],
  ]) {
    await tab.open("mine.txt", text);
    await sleep(200);
    await tab.choose("#share");
    await tab.page.waitForSelector("#share-dialog[open]");
    const link = await tab.page.$eval("#share-link", (field) => new URL(field.value).hash);
    await tab.page.evaluate(
      () => Object.defineProperty(navigator, "clipboard", { configurable: true }) && undefined,
    );
    await tab.click("#copy");
    await tab.shows("#copy", "Copied");
    await tab.press("Escape");
    const context = await browser.createBrowserContext();
    const friend = await Tab.open(context, link);
    assert.equal(await friend.saved("#save-record"), await tab.saved("#save-record"));
    await friend.press(...move);
    const record = await friend.saved("#save-record");
    assert.notEqual(record, await tab.saved("#save-record"));
    await friend.visit(link);
    assert.equal(await friend.saved("#save-record"), record);
    await context.close();
    await tab.page.bringToFront();
  }
});

onPage("a map is not taken for a board, and opening one loses no save", SMALL, async (tab) => {
  const record = await takeHints(tab, 1);
  await tab.open("seed.txt", "12345");
  await tab.comesTo(tab.bubbles, 5);
  await tab.open("bad.csv", "50\n1,3\nB,x,F\n#");
  await tab.shows("#notice", "'x' is no tree");
  await openMap(tab, "map.txt", "B...\n....\n...F\n");
  await tab.visit("#seed=11&colours=3&size=6x7&game=bubbles");
  assert.equal(await tab.saved("#save-record"), record);
});

onPage(
  "Back and Forward return to an opened file, and the page opens on the last game",
  LEVEL,
  async (tab) => {
    const maps = ["9\n1,4\nB, , ,F\n", "7\n1,3\nB, ,F\n"];
    for (const map of maps) {
      await tab.open("map.csv", map);
      await tab.comesTo(() => tab.saved("#save-map"), map);
    }
    await tab.page.evaluate(() => history.back());
    await tab.comesTo(() => tab.saved("#save-map"), maps[0]);
    await tab.page.evaluate(() => history.back());
    await tab.shows("#forest-title", "Level 2");
    await tab.page.evaluate(() => history.go(2));
    await tab.comesTo(() => tab.saved("#save-map"), maps[1]);
    await tab.visit("");
    assert.ok(await tab.isShown("#map"));
  },
);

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
  await tab.shows("#notice-text", "set aside");
  await tab.press("b");
  await tab.shows("#scores", "2026-12-24");
  await tab.press("Escape");
  await tab.choose("#other-game");
  await tab.press("g");
  await tab.shows('#kept-list [aria-current="true"]', "5 steps");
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
  await second.press("g");
  await second.shows("#kept-count", "2 games");
});

onPage("a deletion can be undone, and its dialog keeps the keys", SMALL, async (tab) => {
  const record = await takeHints(tab, 1);
  await tab.press("g");
  await tab.doubleClick("#kept-list .delete");
  await tab.shows("#kept-count", "No game");
  await tab.click(".undo-delete");
  await tab.press("u", "Escape");
  assert.deepEqual([await tab.count("dialog[open]"), await tab.saved("#save-record")], [0, record]);
  await tab.press("g");
  await tab.shows("#kept-count", "1 game ");
});

onPage("drawing on a level keeps the level, and shows the way back", LEVEL, async (tab) => {
  await tab.press(..."hjkl");
  const water = await tab.text("#water");
  await tab.choose("#mode-draw");
  await tab.click("#answers :nth-child(2)");
  await setMap(tab, { "#bottle": 777 });
  await tab.click("#back-to-level");
  assert.equal(await tab.text("#water"), water);
  assert.ok(!(await tab.isHidden("#forest-helped")));
  await openMap(tab, "<b>.txt", "9\n1,4\nB..F\n");
  await tab.reload();
  await tab.shows("#water", /^9$/);
  await tab.press("g");
  await tab.shows("#kept-list", /<b>.txt.*Your drawing/);
});

// ---- The forest ----

onPage("a level of the forest, with a reload on the way", LEVEL, async (tab) => {
  const map = dewdrop("forest new --level 2 --seed 4");
  assert.equal(await tab.saved("#save-map"), map);
  await walkToFlower(tab, map, 1, 4);
  await tab.reload();
  await walkToFlower(tab, map, 4);
  await tab.shows("#stars", "★★★");
  await tab.press("R");
  await tab.shows("#question[open]", "no more stars");
  await tab.press("Escape");
  await tab.click("#close-outcome");
  await tab.click("#go-on-too");
  await tab.click("#levels");
  await tab.shows("#level-list", "1☆☆☆2★★★3☆☆☆");
  await tab.press("Escape", "w");
  await tab.click("#answers :last-child");
  await tab.shows("#forest-title", "Level 3");
  await tab.page.select("#walker", "scent");
  await tab.shows("#cry", "smelt");
  await tab.press("+", "+", "+");
  await tab.click("#pause");
  await tab.shows("#cry", "He found it");
});

onPage(
  "drawing changes the way and the odds, and each change can be undone",
  LEVEL,
  async (tab) => {
    await tab.choose("#mode-draw");
    await tab.click("#answers :last-child");
    await setMap(tab, { "#map-rows": 2.5 });
    assert.equal(await tab.count("#map-dialog[open]"), 1);
    await tab.press("Escape");
    await setMap(tab, { "#map-rows": 2, "#map-cols": 3, "#bottle": 2 });
    await tab.shows("#cry", "place the botanist");
    await tab.stroke([2, 3], [0, 0]);
    await tab.stroke([2, 3], [0, 2]);
    await tab.shows("#survey", "16.7%");
    await tab.stroke([2, 3], [0, 1]);
    await tab.shows("#survey", "4 steps");
    await tab.stroke([2, 3], [0, 2], [1, 2], [1, 1]);
    await tab.shows("#survey", "50");
    await tab.click("#empty-map");
    await withControl(tab, "z");
    assert.equal(await tab.saved("#save-map"), "2\n2,3\nB,#, \n ,F, \n");
    await tab.press("u", "u");
    assert.equal(await tab.saved("#save-map"), "2\n2,3\nB, ,F\n , , \n");
  },
);

onPage("a drawing comes back in Draw, until it is played", LEVEL, async (tab) => {
  const mode = () => tab.page.$eval("#forest", (forest) => forest.dataset.mode);
  await tab.choose("#mode-draw");
  await tab.click("#answers :last-child");
  await tab.press("b", "ArrowRight", "f");
  await tab.page.evaluate(() => history.back());
  await tab.comesTo(mode, "play");
  await tab.page.evaluate(() => history.forward());
  await tab.comesTo(mode, "draw");
  await tab.reload();
  assert.equal(await mode(), "draw");
  await tab.click("#play-map");
  await tab.reload();
  assert.equal(await mode(), "play");
});

onPage("Back returns to the drawing from before Empty", LEVEL, async (tab) => {
  const map = "9\n1,3\nB, ,#\n";
  await openMap(tab, "map.csv", map);
  await tab.click("#empty-map");
  await tab.page.evaluate(() => history.back());
  await tab.comesTo(() => tab.saved("#save-map"), map);
});

onPage("saving a map says what it lacks", LEVEL, async (tab) => {
  await openMap(tab, "map.csv", "9\n1,3\nB, ,#\n");
  await tab.saved("#save-map");
  await tab.shows("#notice", "it has no flower");
});

onPage("choosing the present level gives a new map of it", LEVEL, async (tab) => {
  await tab.press(..."hjkl");
  await tab.click("#levels");
  await tab.click('#level-list [aria-current="true"]');
  assert.match(await tab.link(), /seed=(?!4&)\d+&level=2$/);
});

onPage("on a large map a marker is wider than its cell, and the zoom stays", "", async (tab) => {
  const rows = Array.from({ length: 300 }, (_, row) =>
    row === 150 ? `${".".repeat(150)}B${".".repeat(148)}F` : ".".repeat(300),
  );
  await openMap(tab, "large.txt", `9\n300,300\n${rows.join("\n")}\n`);
  await tab.choose("#mode-draw");
  await tab.stroke([300, 300], [153, 152], [100, 100]);
  assert.doesNotMatch(await tab.saved("#save-map"), /#/);
  assert.doesNotMatch(await tab.text("#survey"), /149 steps/);

  // A trackpad's 40 small events double the size, so a tenth of the view is 15 cells.
  const { x, y, width, height } = await tab.box("#map");
  await tab.page.$eval(
    "#map",
    (map, clientX, clientY) => {
      for (let i = 0; i < 40; i++)
        map.dispatchEvent(new WheelEvent("wheel", { deltaY: -10, clientX, clientY }));
    },
    x + width / 2,
    y + height / 2,
  );
  await tab.stroke([300, 300], [200, 150], [200, 180]);
  await tab.page.setViewport({ width: 1200, height: 700 });
  await sleep(200);
  await tab.stroke([300, 300], [220, 150], [220, 180]);
  const trees = (await tab.saved("#save-map")).split("#").length - 1;
  assert.ok(trees >= 29 && trees <= 34, `${trees} trees`);
});

// ---- On a phone ----

onPage(
  "a finger lights a group, and then pops it",
  "",
  async (tab) => {
    assert.ok((await tab.box("#board .bubble")).width >= 44);
    await openStripes(tab);
    const middle = await tab.spot("#board", [3, 3], [1, 1]);
    await tab.page.touchscreen.tap(...middle);
    await tab.shows("#group", "3 green for 1 point. Tap again");
    await tab.page.touchscreen.tap(...middle);
    await tab.comesTo(tab.bubbles, 6);
    assert.equal(await tab.count(".lit:not(.popped)"), 0);
  },
  PHONE,
);

onPage(
  "dragging the map costs no step",
  "#game=forest&level=40&seed=1",
  async (tab) => {
    const water = await tab.text("#water");
    await tab.page.touchscreen.touchStart(100, 200);
    await tab.page.touchscreen.touchMove(200, 300);
    await tab.page.touchscreen.touchEnd();
    assert.equal(await tab.text("#water"), water);
  },
  PHONE,
);

onPage(
  "arrows point to a ring that is out of sight",
  "#game=forest&level=3&seed=1",
  async (tab) => {
    await tab.comesTo(() => tab.isShown("#ring-note"), true);
    await tab.click("#zoom-out");
    await tab.click("#zoom-out");
    assert.ok(await tab.isHidden("#ring-note"));
  },
  SIZES[1],
);

onPage(
  "a pinch in Draw changes nothing, even if one finger moves first",
  "",
  async (tab) => {
    const map = "9\n2,3\n , , \n , ,F\n";
    await tab.choose("#other-game");
    await openMap(tab, "map.csv", map);
    const { touchscreen } = tab.page;
    const [x, y] = await tab.spot("#map", [2, 3], [0, 0]);
    for (const drift of [0, 30]) {
      const first = await touchscreen.touchStart(x, y);
      await first.move(x + drift, y);
      const second = await touchscreen.touchStart(x + 100, y);
      await second.move(x + 150, y);
      await second.end();
      await first.end();
      assert.equal(await tab.saved("#save-map"), map);
    }
    await touchscreen.tap(x, y);
    await tab.shows("#cry", "Two fingers move the map");
  },
  PHONE,
);

onPage(
  "a link can be pasted into a field",
  "",
  async (tab) => {
    await tab.choose("#open-link");
    await tab.fill("#pasted-link", PAGE + LEVEL);
    await tab.click("#link-form .main");
    await tab.comesTo(() => tab.isShown("#map"), true);
    await tab.shows("#forest-title", "Level 2");
  },
  PHONE,
);

onPage(
  "on its side, a top group's points are in view, and a notice hides no control",
  "",
  async (tab) => {
    await openStripes(tab);
    await tab.page.touchscreen.tap(...(await tab.spot("#board", [3, 3], [0, 0])));
    await tab.shows("#group", "Tap again");
    assert.ok((await tab.box("#tag")).y >= 0);
    await tab.paste("berry");
    const notice = await tab.box("#notice");
    assert.ok(notice.x + notice.width <= (await tab.box("#bubbles-menu")).x);
    await tab.press("m");
    await tab.click("#menu #dismiss");
    assert.ok(await tab.isHidden("#notice"));
  },
  SIZES[2],
);
