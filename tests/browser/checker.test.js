// The checker in the book's pages, in Chromium or, given `firefox`, in Firefox.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { book, chapters, desktop, phone, root, urlOf } from "./book.js";

const isFirefox = process.argv[2] === "firefox";
const endless = "for all x in [0, 1], y in [0, 1], z in [0, 1]: sin(x*y*z)^2 + cos(x*z*y + 1e-30)^2 <= 1 + 1e-20";

describe("the checker", () => {
  /** @type {import("puppeteer-core").Browser} */
  let browser;
  /** @type {import("puppeteer-core").Page} */
  let page;
  /** @type {string[]} */
  let faults;

  // Playwright drives only its own build of Firefox.
  before(async () => {
    browser = await puppeteer.launch(
      isFirefox
        ? { browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" }
        : {
            executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
            args: ["--disable-gpu", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
          },
    );
  });
  beforeEach(async () => {
    page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    await page.setViewport(desktop);
    faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  after(() => browser.close());

  const settled = () => page.waitForSelector('.workbench[aria-busy="false"]');
  const texts = (/** @type {string} */ selector) =>
    page.$$eval(selector, (all) => all.map((each) => each.textContent ?? ""));
  const status = async () => (await texts(".workbench [role=status]"))[0];
  const press = (/** @type {string} */ label) => page.locator(`button::-p-text(${label})`).click();

  /** @param {string} [text] */
  async function open(text) {
    await page.goto(urlOf("check.html") + (text === undefined ? "" : `#${new URLSearchParams({ text })}`));
    await settled();
  }

  /** @param {string} text */
  async function retype(text) {
    await page.focus(".cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type(text);
    await settled();
  }

  /**
   * @param {string} name
   * @param {Buffer} bytes
   */
  async function drop(name, bytes) {
    await page.$eval(
      ".cm-content",
      (editor, name, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      name,
      [...bytes],
    );
  }

  it("opens on examples, each of which says something and has no error", async () => {
    assert.ok(statSync(path.join(book, "check-engine.js")).size < 6e6);
    await open();
    assert.equal(await status(), "2 hold, 2 wrong");
    for (const example of await page.$$('[aria-label="Examples"] button')) {
      await example.click();
      await settled();
      assert.match(await status(), /^\d+ holds?(, \d wrong)?$/);
    }
    assert.equal((await page.$$(".findings .picture > svg")).length, 1);
  });

  it("judges as it is typed, on the text itself, and takes markup for text", async () => {
    await open("");
    await retype("2(3 + 4)");
    assert.deepEqual(await texts(".note"), ["= 14"]);
    await retype("A 🙂 <img src=x onerror=fail()> gives 16 × 16 = 257.");
    assert.deepEqual(await texts(".claim.wrong"), ["16 × 16 = 257"]);
    assert.match((await texts(".findings li"))[0], /256/);
    assert.equal(await page.$("main img:not(.cm-widgetBuffer)"), null);
  });

  it("fixes with a button, and carries its text in a link", async () => {
    await open("With 3<!-- let x -->, it is 5<!-- = 2*x -->. 100% & more");
    await press("Fix the numbers");
    await page.waitForSelector(".claim.holds");
    await press("Copy a link");
    const link = await page.evaluate(() => location.href);
    await page.goto("about:blank");
    await page.goto(link);
    await settled();
    assert.deepEqual(await texts(".cm-line"), ["With 3<!-- let x -->, it is 6<!-- = 2*x -->. 100% & more"]);
  });

  it("opens a lesson or a model that is dropped on it", async () => {
    await open("");
    await drop("a.TEX", Buffer.from("\ufeffSo $\\frac{3}{4} = 0.25$.\r\n"));
    await page.waitForSelector(".claim.wrong");
    await drop("net.onnx", readFileSync(path.join(root, "tests/onnx/models/keras_mlp.onnx")));
    await page.waitForSelector(".findings .picture svg");
    await drop("a.pdf", Buffer.from("%PDF"));
    await page.waitForSelector(".notice::-p-text(no lesson or ONNX model)");
  });

  it("can be stopped, and gives way to newer text", async () => {
    await page.goto(`${urlOf("check.html")}#${new URLSearchParams({ text: "1" })}`);
    await settled();
    await page.evaluate((text) => (location.hash = String(new URLSearchParams({ text }))), endless);
    await press("Stop");
    await settled();
    assert.match(await status(), /^Stopped/);
    await page.focus(".cm-content");
    await page.keyboard.type(" ");
    await page.waitForSelector(".workbench.slow");
    await retype("1 = 1");
    assert.equal(await status(), "1 holds");
  });

  it("shows a slow value while its figure is still being drawn", async () => {
    await open("");
    await page.evaluate(() => (location.hash = "text=descend(w->(w-3)^2,0,rate:1/1000,steps:10000,method:adam)"));
    await page.waitForSelector('.workbench[aria-busy="true"] .note');
    const early = await texts(".note");
    await settled();
    assert.deepEqual(await texts(".note"), early);
  });

  it("says that the command can try further", async () => {
    await open("for all a, b, c: a^4*b^2 + b^4*c^2 + c^4*a^2 >= 3*a^2*b^2*c^2");
    const [undecided] = await texts(".findings .undecided");
    assert.match(undecided, /no solver, so the command can try further/);
    assert.doesNotMatch(undecided, /PATH|install/);
  });

  it("runs a chapter's block in place, on a phone, and loads only then", async () => {
    await page.setViewport(phone);
    await page.goto(urlOf(chapters[2]));
    assert.equal(await page.$('script[src^="check"]'), null);
    await page.focus(".runnable button");
    await page.keyboard.press("Enter");
    await settled();
    await retype("net(2, 1)");
    assert.deepEqual(await texts(".note"), ["= 5"]);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await press("Close");
    assert.equal(await page.$(".workbench"), null);
  });

  it("gives every block of the book the names that it needs", { skip: isFirefox }, async () => {
    for (const file of ["index.html", ...chapters, "language.html", "reviewing.html", "verdicts.html"]) {
      await page.goto(urlOf(file));
      for (const button of await page.$$(".runnable button")) {
        await button.press("Enter"); // a click could miss while the demos take their places
        await settled();
        assert.doesNotMatch(await status(), /error|wrong|failed/, file);
        await press("Close");
      }
    }
  });

  it("checks a chapter again after a keystroke", async (test) => {
    const lesson = readFileSync(path.join(root, "chapters/03_forward_pass/lesson.md"));
    await open("");
    await drop("values.hinge", readFileSync(path.join(book, "../outputs/03_forward_pass/values.hinge")));
    await drop("lesson.md", lesson);
    await page.waitForSelector(".claim.holds");
    await page.focus(".cm-content");
    const times = [];
    for (const key of "a few words") {
      await page.keyboard.type(key);
      await settled();
      times.push(await page.$eval(".workbench", (bench) => bench.getAttribute("data-milliseconds")));
    }
    test.diagnostic(`milliseconds: ${times.join(" ")}`);
    assert.match(await status(), /^\d\d+ hold$/);
  });
});
