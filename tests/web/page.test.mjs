import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const at = (path) => new URL(`../../${path}`, import.meta.url);
const PAGE = at("build/web/dewdrop.html");
const DEWDROP = fileURLToPath(at("build/bin/dewdrop"));
const SMALL = "#game=bubbles&size=6x7&colours=3&seed=11";

const dewdrop = (words, input) =>
  execFileSync(DEWDROP, words.split(" "), { input, encoding: "utf8" });
const json = (words, input) => JSON.parse(dewdrop(`${words} --json`, input));

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic", "--disable-gpu"],
});
after(() => browser.close());

function onPage(name, link, options, steps) {
  test(name, async () => {
    const context = await browser.newContext({
      offline: true,
      reducedMotion: "reduce",
      ...options,
    });
    const page = await context.newPage();
    const errors = [];
    page.setDefaultTimeout(10000);
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(PAGE + link);
    await page.waitForSelector('body[aria-busy="false"]');
    await steps(page);
    assert.deepEqual(errors, []);
    await context.close();
  });
}

const shows = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();
const open = (page, name, text) =>
  page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

async function spot(page, id, [rows, cols], [row, col]) {
  const box = await page.locator(id).boundingBox();
  return [box.x + ((col + 0.5) * box.width) / cols, box.y + ((row + 0.5) * box.height) / rows];
}

test("the page is under 600 KB", () => assert.ok(statSync(PAGE).size < 600000));

onPage("a whole game by mouse scores as on the command line", SMALL, {}, async (page) => {
  const start = dewdrop("bubbles new --size 6x7 --colours 3 --seed 11 --rules samegame");
  assert.equal(await saved(page, "#save-record"), start);
  const best = json("bubbles solve - --effort 5000 --seed 1", start);
  for (const move of best.moves)
    await page.mouse.click(...(await spot(page, "#board", [6, 7], move)));
  await shows(page, "#final-score", String(best.score));
  await shows(page, "#solver-score", String(best.score));
  const replayed = json("bubbles replay -", await saved(page, "#save-record"));
  assert.deepEqual([replayed.score, replayed.over], [best.score, true]);
  await page.click("#undo");
  await page.click("#redo");
  await page.reload();
  await shows(page, "#scores", String(best.score));
  assert.equal(await page.locator("#scores tr").count(), 1);
});

onPage("a hint, the keys, and resuming after a reload", "", {}, async (page) => {
  await page.keyboard.press("t");
  await shows(page, "#group", /^Hint: \d+/);
  const size = await page.locator(".lit").count();
  await page.keyboard.press("Space");
  await shows(page, "#left", String(225 - size));
  const record = await saved(page, "#save-record");
  for (const link of [page.url(), String(PAGE)]) {
    await page.goto("about:blank");
    await page.goto(link);
    await shows(page, "#left", String(225 - size));
    assert.equal(await saved(page, "#save-record"), record);
  }
  await page.keyboard.press("s");
  await shows(page, "#thought", "Best so far");
  await page.click("#cancel");
  assert.ok(await page.isHidden("#thinking"));
  await page.keyboard.press("u");
  await shows(page, "#left", "225");
});

onPage("show me finishes the game, marked as helped", "", {}, async (page) => {
  await open(page, "stripes.txt", "rgr\nrgr\nrgr\n");
  await shows(page, "#kind", "3 × 3");
  await page.click("#show-me");
  await shows(page, "#scores", /1017\s*helped/);
});

onPage(
  "a finger lights a group, and then pops it",
  "",
  { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } },
  async (page) => {
    await open(page, "stripes.txt", "rgr\nrgr\nrgr\n");
    await shows(page, "#kind", "3 × 3");
    const middle = await spot(page, "#board", [3, 3], [1, 1]);
    await page.touchscreen.tap(...middle);
    await shows(page, "#group", "3 green bubbles, 1 point");
    await page.touchscreen.tap(...middle);
    await shows(page, "#left", "6");
    assert.equal(await page.locator(".lit:not(.popped)").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);

onPage("the form deals under any rules", "", {}, async (page) => {
  await page.click("#new");
  await page.selectOption("#rules", "shifter");
  await page.fill("#seed", "9007199254740993");
  await page.keyboard.press("Enter");
  assert.equal(
    await saved(page, "#save-record"),
    dewdrop("bubbles new --rules shifter --seed 9007199254740993"),
  );
});

onPage("a bad file gives the command line's message, as text", SMALL, {}, async (page) => {
  const bad = "dewdrop bubbles 1\n<b>rules</b>\n";
  await open(page, "<i>.txt", bad);
  const { stderr } = spawnSync(DEWDROP, ["bubbles", "replay", "-"], {
    input: bad,
    encoding: "utf8",
  });
  await shows(page, "#notice-text", "<b>");
  assert.equal(await page.textContent("#notice-text"), stderr.trim().replace("-", "<i>.txt"));
  assert.equal(await page.textContent("#left"), "42");
});

onPage("a pasted set asks which board", "", {}, async (page) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "3x1c3s2:1,1,1\n2x2c3s1:1,1,2,2\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.fill("#set-number", "2");
  await page.keyboard.press("Enter");
  await shows(page, "#kind", "tatham1 · 2 × 2");
});

onPage("stored formats open, and a damaged save is set aside", "", {}, async (page) => {
  const stored = {
    "dewdrop/bubbles.save": readFileSync(at("tests/formats/save-1.txt"), "utf8"),
    "dewdrop/scores.txt": readFileSync(at("tests/formats/scores-1.txt"), "utf8"),
    "dewdrop/forest.save": "dewdrop forest 1\nlevel",
  };
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.goto("about:blank");
  await page.goto(String(PAGE));
  await shows(page, "#kind", "breaker · 3 × 4");
  await shows(page, "#scores", "2026-12-24");
  await shows(page, "#notice-text", "set aside");
  assert.ok(
    (await page.evaluate(() => Object.values(localStorage))).includes(
      stored["dewdrop/forest.save"],
    ),
  );
});

onPage(
  "a level of the forest, with a reload on the way",
  "#game=forest&seed=4&level=2",
  {},
  async (page) => {
    const { path } = json("forest route -", await saved(page, "#save-map"));
    for (let i = 1; i < path.length; i++) {
      const [down, across] = [path[i][0] - path[i - 1][0], path[i][1] - path[i - 1][1]];
      await page.keyboard.press(
        `Arrow${down ? (down > 0 ? "Down" : "Up") : across > 0 ? "Right" : "Left"}`,
      );
      if (i !== 3) continue;
      await page.reload();
      await shows(page, "#steps", "3");
    }
    await shows(
      page,
      "#cry",
      `I have found it on (${path.at(-1)})! The shortest way: ${path.length - 1} steps.`,
    );
    await page.click("#go-on");
    await shows(page, "#forest-kind", "level 3");
    await page.click("#mode-watch");
    await page.selectOption("#walker", "shortest");
    await page.locator("#speed").fill("4");
    await shows(page, "#cry", "I have found it");
  },
);

onPage("drawing changes the way and the odds", "", {}, async (page) => {
  await open(page, "init.csv", "2\n2,3\nB, ,F\n , , \n");
  await page.click("#mode-draw");
  await shows(page, "#odds", "16.7%");
  await page.mouse.click(...(await spot(page, "#map", [2, 3], [0, 1])));
  await shows(page, "#shortest", "4 steps");
  await shows(page, "#odds", /^0%/);
  await page.mouse.move(...(await spot(page, "#map", [2, 3], [0, 2])));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, "#map", [2, 3], [1, 2])));
  await page.mouse.move(...(await spot(page, "#map", [2, 3], [1, 1])));
  await page.mouse.up();
  await shows(page, "#odds", "50");
  assert.equal(await saved(page, "#save-map"), "2\n2,3\nB,#, \n ,F, \n");
});

onPage("a map is not taken for a board, and opening one loses no save", SMALL, {}, async (page) => {
  await page.keyboard.press("t");
  await shows(page, "#group", "Hint");
  await page.keyboard.press("Space");
  const record = await saved(page, "#save-record");
  await open(page, "seed.txt", "12345");
  await shows(page, "#kind", "1 × 5");
  await open(page, "bad.csv", "50\n1,3\nB,x,F\n#");
  await shows(page, "#notice", "'x' is no tree");
  await open(page, "map.txt", "B...\n....\n...F\n");
  await shows(page, "#forest-kind", "3 × 4");
  await page.goto("about:blank");
  await page.goto(`${PAGE}#seed=11&colours=3&size=6x7&game=bubbles`);
  await shows(page, "#kind", "6 × 7");
  assert.equal(await saved(page, "#save-record"), record);
});

onPage(
  "a link needs no seed, and the form offers the same kind",
  "#game=bubbles&rules=breaker&size=5x4&colors=2&clearable=no",
  {},
  async (page) => {
    const seed = new URLSearchParams(page.url()).get("seed");
    assert.equal(
      await saved(page, "#save-record"),
      dewdrop(`bubbles new --rules breaker --size 5x4 --colours 2 --seed ${seed}`),
    );
    await page.click("#new");
    await page.click("#deal-form .main");
    await page.waitForURL((url) => !url.hash.includes(seed));
    await shows(page, "#kind", "breaker · 5 × 4 · 2 colours");
  },
);

onPage("two tabs keep a game each, through reloads", SMALL, {}, async (page) => {
  const pop = async (tab, count) => {
    for (let i = 0; i < count; i++) {
      await tab.keyboard.press("t");
      await shows(tab, "#group", "Hint");
      await tab.keyboard.press("Space");
    }
    return saved(tab, "#save-record");
  };
  await pop(page, 1);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await shows(other, "#helped", "helped");
  const records = [await pop(page, 2), await pop(other, 1)];
  for (const [i, tab] of [page, other].entries()) {
    await tab.click("#restart");
    await tab.reload();
    await tab.waitForSelector("#redo:enabled");
    while (await tab.isEnabled("#redo")) await tab.click("#redo");
    assert.equal(await saved(tab, "#save-record"), records[i]);
  }
  await page.click("#games");
  await shows(page, "#kept-count", "2 games");
  await page.dblclick("#kept-list .delete");
  await shows(page, "#kept-count", "1 game ");
});

onPage(
  "an opened map outlasts a reload, and drawing on a level keeps the level",
  "#game=forest&seed=4&level=2",
  {},
  async (page) => {
    for (const key of "hjkl") await page.keyboard.press(key);
    const steps = await page.textContent("#steps");
    await page.click("#mode-draw");
    await page.fill("#bottle", "77");
    await open(page, "<b>.txt", "9\n1,4\nB..F\n");
    await shows(page, "#forest-kind", "1 × 4");
    await page.reload();
    await shows(page, "#forest-kind", "1 × 4");
    await page.click("#games");
    await shows(page, "#kept-list", /<b>.txt.*Your drawing.*Level 2/);
    await page.click("#kept-list li:last-child .resume");
    await shows(page, "#steps", steps);
    await shows(page, "#forest-helped", "helped");
  },
);

onPage(
  "show me stops at a dialog and at the other game, even while it thinks",
  "",
  {},
  async (page) => {
    for (const button of ["#tab-forest", "#new"]) {
      await page.click("#tab-bubbles");
      await page.click("#show-me");
      await page.click(button);
      assert.ok(await page.$eval("#thinking", (line) => line.hidden));
    }
    await page.waitForTimeout(3000);
    assert.equal(await page.textContent("#left"), "225");
  },
);
