// Opens the page in Chromium or Firefox, with one driver for both, and acts as a player would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import puppeteer from "puppeteer-core";

export const at = (path) => new URL(`../../${path}`, import.meta.url);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const PAGE = String(at("build/web/dewdrop.html"));
export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const PHONE = { width: 390, height: 720, hasTouch: true, isMobile: true };

const program = IS_FIREFOX
  ? (process.env.FIREFOX ?? "firefox-esr")
  : (process.env.CHROMIUM ?? "chromium");

export function launch() {
  return puppeteer.launch({
    browser: IS_FIREFOX ? "firefox" : "chrome",
    executablePath: execFileSync("sh", ["-c", 'command -v "$0"', program], {
      encoding: "utf8",
    }).trim(),
    args: IS_FIREFOX ? [] : ["--no-sandbox", "--disable-quic", "--disable-gpu"],
    defaultViewport: { width: 1200, height: 720 },
  });
}

export const dewdrop = (words, input) =>
  execFileSync(fileURLToPath(at("build/bin/dewdrop")), words.split(" "), {
    input,
    encoding: "utf8",
  });
export const json = (words, input) => JSON.parse(dewdrop(`${words} --json`, input));

/** What axe-core finds, in both themes where the browser can switch. */
export async function faultsOfAccess(page) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const value of IS_FIREFOX ? [""] : ["dark", "light"]) {
    if (value) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    const { violations } = await page.evaluate(() => window.axe.run());
    faults.push(...violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`));
  }
  return faults;
}

/** The name and bytes of the file that the action would download. */
export async function catchDownload(page, act) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    let blob;
    URL.createObjectURL = (given) => create((blob = given));
    window.download = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve({ name: this.download, bytes: [...new Uint8Array(await blob.arrayBuffer())] });
      };
    });
  });
  await act();
  const { name, bytes } = await page.evaluate(() => window.download);
  return { name, bytes: Buffer.from(bytes) };
}

/** Returns a function that adds a test on a fresh page. Firefox's driver cannot act as a phone. */
export function testsIn(browser) {
  after(() => browser.close());
  return (name, link, steps, viewport) =>
    test(name, { skip: IS_FIREFOX && viewport?.isMobile === true }, async () => {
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

export class Tab {
  errors = [];
  lastClick = { x: -99, y: -99 };

  static async open(context, link, viewport) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(20000);
    tab.page.on("pageerror", (error) => tab.errors.push(error));
    if (viewport) await tab.page.setViewport(viewport);
    await tab.visit(link);
    return tab;
  }

  /** Loads the page anew, even where only the part after # differs. */
  async visit(link) {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE + link);
    await this.page.waitForSelector('body[aria-busy="false"]');
  }

  link = () => this.page.evaluate(() => location.hash);
  reload = async () => this.visit(await this.link());
  text = (selector) => this.page.$eval(selector, (found) => found.textContent);
  count = (selector) => this.page.$$eval(selector, (found) => found.length);
  isHidden = (selector) => this.page.$eval(selector, (found) => found.hidden);

  async click(selector) {
    const control = await this.page.waitForSelector(`${selector}:not(:disabled)`, {
      visible: true,
    });
    // A card grows as it appears, so its buttons move.
    await control.evaluate((found) =>
      found
        .closest(".card")
        ?.getAnimations()
        .forEach((growth) => growth.finish()),
    );
    await control.scrollIntoView();
    const { x, y } = await control.clickablePoint();
    // The page would take a quick second click on the same spot, or on an answer, for a double tap.
    const isNear = Math.hypot(x - this.lastClick.x, y - this.lastClick.y) < 30;
    if (isNear || selector.startsWith("#answers")) await sleep(520);
    this.lastClick = { x, y };
    await this.page.mouse.click(x, y);
  }

  async doubleClick(selector) {
    await this.click(selector);
    await this.page.mouse.click(this.lastClick.x, this.lastClick.y);
  }

  /** From the menu. */
  async choose(selector) {
    await this.click(".game:not([hidden]) .bar > :first-child");
    await this.click(selector);
  }

  isShown = (selector) => this.page.$eval(selector, (found) => found.getClientRects().length > 0);
  box = async (selector) => (await this.page.$(selector)).boundingBox();
  bubbles = () => this.count("#board .bubble:not(.popped)");

  /** Waits until `get` gives that. */
  async comesTo(get, wanted) {
    for (const deadline = Date.now() + 20000; (await get()) !== wanted && Date.now() < deadline;)
      await sleep(20);
    assert.equal(await get(), wanted);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  fill(selector, value) {
    return this.page.$eval(
      selector,
      (field, text) => {
        field.value = text;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
      },
      value,
    );
  }

  async shows(selector, wanted) {
    const matches = (text) =>
      wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted);
    for (const deadline = Date.now() + 20000; !matches(await this.text(selector));) {
      assert.ok(
        Date.now() < deadline,
        `${selector} has "${await this.text(selector)}", not ${wanted}`,
      );
      await sleep(20);
    }
  }

  open(name, text) {
    return this.page.$eval(
      "#file",
      (chooser, fileName, content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], fileName));
        chooser.files = transfer.files;
        chooser.dispatchEvent(new Event("change"));
      },
      name,
      text,
    );
  }

  paste(text) {
    return this.page.evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", content);
      document.body.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
      );
    }, text);
  }

  /** What the button would download. */
  saved(selector) {
    return this.page.$eval(selector, (button) => {
      const { createObjectURL } = URL;
      let file;
      URL.createObjectURL = (blob) => createObjectURL((file = blob));
      HTMLAnchorElement.prototype.click = () => {};
      button.click();
      URL.createObjectURL = createObjectURL;
      return file.text();
    });
  }

  /** The middle of a cell, on a board or map that is wholly in view. */
  async spot(selector, [rows, cols], [row, col]) {
    const { x, y, width, height } = await this.box(selector);
    const cell = Math.min(width / cols, height / rows);
    return [
      Math.round(x + width / 2 + (col + 0.5 - cols / 2) * cell),
      Math.round(y + height / 2 + (row + 0.5 - rows / 2) * cell),
    ];
  }

  async stroke(size, ...cells) {
    await this.page.mouse.move(...(await this.spot("#map", size, cells[0])));
    await this.page.mouse.down();
    for (const cell of cells.slice(1))
      await this.page.mouse.move(...(await this.spot("#map", size, cell)));
    await this.page.mouse.up();
  }
}
