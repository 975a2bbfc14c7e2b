// Drives the students' check.html, for its tests and its benchmark.
import { at } from "./browser.mjs";

export async function openCheckPage(browser, exercise) {
  const page = await browser.newPage();
  page.setDefaultTimeout(180000);
  await page.setViewport({ width: 1366, height: 768 });
  await page.setOfflineMode(true);
  await page.goto(String(at(`build/student/${exercise}.html`)));
  return page;
}

export const awaitStatus = (page, words) =>
  page.waitForFunction(
    (wanted) => document.querySelector("#status").textContent.includes(wanted),
    {},
    words,
  );

let dropCount = 0;
export async function dropFile(page, content, name = `mine${++dropCount}.c`) {
  await page.$eval(
    ".cm-content",
    (editor, bytes, fileName) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
      const event = new Event("drop", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(event, { dataTransfer }));
    },
    [...Buffer.from(content)],
    name,
  );
  await awaitStatus(page, name);
}

export async function pressAndWait(page, selector) {
  await page.click(selector);
  await page.waitForSelector("#status:not(.working)");
}

export async function markInPage(page, source) {
  await dropFile(page, source);
  await pressAndWait(page, "#check");
  return page.$eval("#report .mark", (line) => Number(/\d+/.exec(line.textContent)));
}
