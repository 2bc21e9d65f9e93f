// main.js CHROMIUM SITE PICTURES: checks a site that has been built, and leaves screenshots in the last folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { examples } from "../gallery.js";
import { serve } from "../server.js";
import { readSite, resolves } from "./links.js";

const PATIENCE = 60_000;
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

const [executablePath, folder, pictures] = process.argv.slice(2);
const site = readSite(folder);
const searchable = JSON.parse(readFileSync(join(folder, "static/search.json")));
const { server, url } = await serve(folder, 0, "/sub/path/");
// With no GPU, Canvas 2D is far quicker than WebGL, which the other checks cover.
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-webgl"] });
after(async () => {
  await browser.close();
  server.close();
});

/** A test with a tab, which fails if a page has an error or asks for a file that is missing. */
function inTab(name, options, body) {
  test(name, async () => {
    const page = await browser.newPage({ ...options, baseURL: url });
    const errors = [];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => errors.push(`${page.url()}: ${error.message}`));
    page.on("console", (message) => message.type() === "error" && errors.push(`${message.location().url}: ${message.text()}`));
    try {
      await body(page);
      assert.deepEqual(errors, []);
    } finally {
      await page.close();
    }
  });
}

/** An empty canvas has one colour, and a second if it has bars. */
async function waitForPicture(page, canvas) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    await canvas.waitFor();
    // The middle leaves out the round corners.
    const { x, y, width, height } = await canvas.boundingBox();
    const { data } = PNG.sync.read(await page.screenshot({ clip: { x: x + 20, y: y + 20, width: width - 40, height: height - 40 } }));
    if (new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 2) return;
    assert.ok(Date.now() < deadline, `the canvas of ${page.url()} stays blank`);
  }
}

async function assertOpen(page, name) {
  const { address, source, title, isProgram } = examples.find((example) => example.name === name);
  await page.waitForURL(url + address);
  const marked = page.locator(".sidebar [aria-current=page]");
  assert.deepEqual(await marked.allTextContents(), [title]);
  const { x, y, width, height } = await marked.boundingBox();
  assert.ok(x >= 0 && y >= 0 && x + width <= page.viewportSize().width && y + height <= page.viewportSize().height, `the mark of ${name} is out of view`);
  assert.equal(await page.locator(".source code:visible").textContent(), readFileSync(source, "utf8"));
  await waitForPicture(page, page.locator(`${isProgram ? ".stagelet" : `#${name}`} canvas`));
}

test("every link and anchor resolves", () => {
  const links = [...site.pages].flatMap(([from, { links }]) => [...links].map((link) => [from, link]));
  const found = searchable.map(({ address }) => ["index.html", address]);
  assert.deepEqual([...links, ...found].filter(([from, link]) => !resolves(site, from, link)).map((pair) => pair.join(": ")), []);
});

test("a link is broken if its file or anchor is missing, or if it leaves the site's path", () => {
  assert.ok(resolves(site, "docs/web.html", "../index.html#manual"));
  for (const link of ["nothing.html", "../index.html#nothing", "#nothing", "/web.html", "../../index.html", "../docs"]) {
    assert.ok(!resolves(site, "docs/web.html", link), link);
  }
});

test("rustdoc's pages lead back to the site, and from one crate to another", () => {
  for (const address of ["reference/stagelet/index.html", "reference/stagelet_ui/struct.Ui.html"]) {
    assert.ok(site.pages.get(address).links.has("../../index.html"), address);
  }
  assert.ok(site.pages.get("reference/stagelet_ui/struct.Ui.html").links.has("../stagelet/stage/struct.Stage.html"));
});

test("the short examples are those that the gallery's program starts", () => {
  const started = [...readFileSync("demos/gallery/src/main.rs", "utf8").matchAll(/^ +\("([\w-]+)", /gm)].map(([, name]) => name);
  const listed = examples.filter(({ isProgram, isOnTheWeb }) => !isProgram && isOnTheWeb).map(({ name }) => name);
  assert.deepEqual(listed.sort(), started.sort());
});

for (const [size, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  inTab(`on a ${size}, an example opens from its link, and back and forward work`, options, async (page) => {
    await page.goto("examples/gradients.html");
    await assertOpen(page, "gradients");
    await page.locator(".sidebar").getByText("Gauge").click();
    await assertOpen(page, "gauge");
    await page.screenshot({ path: join(pictures, `${size}-example.png`) });
    const [screen, source] = [await page.locator(".screen").boundingBox(), await page.locator(".source").boundingBox()];
    assert.ok(options === PHONE ? source.y > screen.y + screen.height : source.x > screen.x + screen.width && source.y === screen.y);
    await page.goBack();
    await assertOpen(page, "gradients");
    await page.goForward();
    await assertOpen(page, "gauge");
  });
}

/** Runs in the browser. Frames with no scripts load far more quickly than tabs do. */
async function findTooWide({ addresses, widths }) {
  const found = [];
  const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-same-origin", style: "border: 0; visibility: hidden" });
  document.body.replaceChildren(frame);
  for (const address of addresses) {
    await new Promise((onload) => Object.assign(frame, { onload, src: address }));
    for (const width of widths) {
      frame.width = width;
      if (frame.contentDocument.documentElement.scrollWidth > width) found.push(`${address} at ${width}`);
    }
  }
  return found;
}

test("no page scrolls sideways, on a phone or a desktop", async () => {
  // The pages of source files, as in `main.rs.html`, differ only in code that scrolls by itself. So do rustdoc's.
  const samples = ["deny.toml.html", "reference/index.html", "reference/stagelet/struct.Rect.html"];
  const addresses = [...site.pages.keys()].filter((address) => !/^(play|reference)\/|\.\w+\.html$/.test(address));
  assert.ok(samples.every((address) => site.pages.has(address)) && addresses.includes("docs/web.html"));
  const page = await browser.newPage();
  await page.goto(`${url}LICENSE-MIT.html`);
  const widths = [PHONE.viewport.width, DESKTOP.viewport.width];
  assert.deepEqual(await page.evaluate(findTooWide, { addresses: [...addresses, ...samples], widths }), []);
  await page.close();
});

inTab("an example's page asks for one WebGL context, since a browser takes some away if there are many", PHONE, async (page) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.asked = [];
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      window.asked.push(kind);
      return getContext.call(this, kind, options);
    };
  });
  await page.goto("examples/scale-modes.html");
  await assertOpen(page, "scale-modes");
  assert.equal(await page.evaluate(() => window.asked.filter((kind) => kind === "webgl2").length), 1);
  await page.getByText("Fill the window").click();
  await waitForPicture(page, page.locator("main#scale-modes canvas"));
});

inTab("each whole program that is built for the web runs", PHONE, async (page) => {
  for (const { name, address } of examples.filter(({ isProgram, isOnTheWeb }) => isProgram && isOnTheWeb)) {
    await page.goto(address);
    await assertOpen(page, name);
  }
});

inTab("the first page runs a game and a panel", DESKTOP, async (page) => {
  await page.goto("./");
  for (const device of [".phone", ".panel"]) await waitForPicture(page, page.locator(`${device} canvas`));
  await page.screenshot({ path: join(pictures, "desktop-home.png") });
});

inTab("on a phone, the contents and the search lead to their pages", PHONE, async (page) => {
  await page.goto("docs/tutorial.html");
  await page.getByRole("button", { name: "Contents" }).click();
  await page.locator('.sidebar a[href="animation.html"]').click();
  await page.waitForURL(`${url}docs/animation.html`);

  const [section] = searchable.filter(({ address }) => address.includes("#")).sort((a, b) => b.title.length - a.title.length);
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("<b>tween");
  await page.getByText("Look for “<b>tween”").waitFor();
  await page.getByRole("searchbox").fill(section.title);
  await page.screenshot({ path: join(pictures, "phone-search.png") });
  await page.keyboard.press("Enter");
  await page.waitForURL(url + section.address);
});
