// Built games in pages that are not theirs. The article is ../article, as `--page` copied it.
import assert from "node:assert/strict";
import { ARTICLE, assertNear, inTab } from "./harness.js";
import { sendHalf, withServer } from "./unreliable.js";

const PAGE = "/article/index.html";
const PROGRAM = "/article/game_bg.wasm";
const BALLOONS_SKY = "#6ec6f5";
const boxOf = (tab, selector) =>
  tab.page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  });
const untilSkyAt = async (tab, x, y) => {
  while ((await tab.screenshot()).at(x, y) !== BALLOONS_SKY) assert.deepEqual(tab.console, []);
};

async function assertMessageInBox(tab, words, name) {
  const alert = await tab.page.waitForSelector(`.stagelet [role=alert]:has-text("${words}")`);
  assertNear(await boxOf(tab, "[role=alert]"), await boxOf(tab, ".stagelet"), 0.01, "the message's box");
  assert.doesNotMatch(await alert.innerText(), /Error|wasm|data-|404/);
  await tab.keepPicture(name);
}

async function retry(tab) {
  tab.console.length = 0;
  await tab.run(() => (window.isSamePage = true));
  await tab.page.click("[role=alert] button");
  await tab.page.waitForSelector(".stagelet canvas");
  assert.equal(await tab.page.locator("[role=alert], progress").count(), 0);
  return tab.run(() => (window.isSamePage ? "in place" : "by a reload"));
}

inTab("a page of the user's comes with its styles and pictures, and scrolls past its game", async (tab) => {
  await tab.screen(1000, 900);
  await tab.page.goto(ARTICLE);
  await untilSkyAt(tab, 60, 400);
  await tab.keepPicture("article");
  assert.equal(await tab.page.$eval("img", (image) => image.naturalWidth), 24);
  assert.deepEqual(await tab.page.$eval("canvas", ({ width, height }) => [width, height]), [900, 675]);
  await tab.page.mouse.move(60, 400);
  await tab.page.mouse.wheel(0, 200);
  await tab.until(() => scrollY === 200);
});

inTab("on a phone held sideways, a swipe gets past a game that fills the screen", async (tab) => {
  await tab.screen(740, 360);
  await tab.page.goto(ARTICLE);
  await tab.page.waitForSelector("canvas");
  await tab.page.$eval(".stagelet", (container) => container.scrollIntoView());
  await untilSkyAt(tab, 20, 200);
  await tab.keepPicture("article-phone");
  const before = await tab.run(() => scrollY);
  await tab.swipe([20, 340], [20, 40]);
  await tab.until((before) => scrollY > before + 200, before);
});

inTab("a class that the page adds later can have the game fill the window", async (tab) => {
  await tab.screen(400, 400);
  await tab.page.goto(ARTICLE);
  await untilSkyAt(tab, 5, 300);
  const before = await boxOf(tab, "canvas");
  await tab.page.$eval(".stagelet", (container) => (container.className = "stagelet maximized"));
  assert.deepEqual(await boxOf(tab, "canvas"), [0, 0, 400, 400]);
  await untilSkyAt(tab, 2, 2);
  await tab.page.$eval(".stagelet", (container) => (container.className = "stagelet"));
  assert.deepEqual(await boxOf(tab, "canvas"), before);
});

inTab("the template's game plays on after Escape", async (tab) => {
  await tab.screen(400, 400);
  await tab.page.goto(ARTICLE);
  await untilSkyAt(tab, 5, 300);
  await tab.page.mouse.click(5, 300);
  await tab.page.keyboard.press("Escape");
  const requests = await tab.run(() => spy.frame().then(() => spy.requests));
  assert.equal(await tab.page.locator("canvas:focus").count(), 1);
  await tab.until((requests) => spy.requests > requests + 3, requests);
});

withServer("two built games get a container each, in the page's order, whichever arrives first", async (tab, server) => {
  const held = new Promise((resolve) => server.answers.set(PROGRAM, (response, file) => resolve(() => response.end(file))));
  await server.openPage(`<body style="display:flex;gap:20px;margin:20px">
    <div class="stagelet" id="left" style="width:270px;height:400px"></div>
    <div class="stagelet" id="right" style="width:270px;height:400px"></div>
    <script type="module" src="article/load.js"></script><script type="module" src="load.js"></script>`);
  await tab.screen(600, 440);
  await tab.page.waitForSelector("#right canvas");
  assert.equal(await tab.page.locator("#left progress").count(), 1);
  (await held)();
  await untilSkyAt(tab, 22, 200);
  assert.deepEqual(await tab.page.$$eval("canvas", (all) => all.map((it) => it.closest(".stagelet").id)), ["left", "right"]);
  await tab.keepPicture("two-games");
});

withServer("a missing program is reported in the game's box, and can be tried again", async (tab, server) => {
  server.answers.set(PROGRAM, (response) => response.writeHead(404).end());
  await tab.screen(1000, 900);
  await server.open(PAGE);
  await assertMessageInBox(tab, "could not be loaded", "error-missing");
  await tab.assertAlert(/404/);
  server.answers.clear();
  assert.equal(await retry(tab), "in place");
});

withServer("a dropped connection is reported, and can be tried again", async (tab, server) => {
  const halfSent = new Promise((resolve) =>
    server.answers.set(PROGRAM, (response, file) => sendHalf(response, file, () => resolve(response.socket))),
  );
  await server.open(PAGE);
  await tab.until(() => document.querySelector(".stagelet progress")?.position > 0.4);
  (await halfSent).resetAndDestroy();
  await assertMessageInBox(tab, "could not be loaded", "error-dropped");
  server.answers.clear();
  assert.equal(await retry(tab), "in place");
});

withServer("a download that stalls says so until it moves again, and can be tried again", async (tab, server) => {
  const stalled = new Promise((resolve) =>
    server.answers.set(PROGRAM, (response, file) => resolve({ response, rest: sendHalf(response, file) })),
  );
  await server.open(PAGE);
  await assertMessageInBox(tab, "stalled", "error-stalled");
  const { response, rest } = await stalled;
  response.write(rest.subarray(0, 1000));
  await tab.page.waitForSelector("[role=alert]", { state: "detached" });
  await tab.page.waitForSelector("[role=alert]");
  server.answers.clear();
  assert.equal(await retry(tab), "in place");
});

withServer("a script that did not arrive is tried again with a new page", async (tab, server) => {
  server.answers.set("/article/game.js", (response) => response.socket.destroy());
  await server.open(PAGE);
  await assertMessageInBox(tab, "could not be loaded", "error-script");
  server.answers.clear();
  assert.equal(await retry(tab), "by a reload");
});

withServer("a misspelt attribute is reported in the game's box, which names it on request", async (tab, server) => {
  const misspell = (html) => `${html}`.replace('class="stagelet"', '$& data-scale-mode="<b>fixedWitdh"');
  server.answers.set(PAGE, (response, file) => response.end(misspell(file)));
  await server.open(PAGE);
  await assertMessageInBox(tab, "could not start", "error-attribute");
  await tab.assertAlert(/data-scale-mode="<b>fixedWitdh".*fixedWidth/);
  server.answers.clear();
  assert.equal(await retry(tab), "by a reload");
});

withServer("the wheel and a swipe scroll a page past the standard one in a frame", async (tab, server) => {
  await server.openPage('<iframe src="index.html" width="300" height="300"></iframe><p style="height:3000px">');
  await tab.page.frameLocator("iframe").locator("canvas").hover();
  await tab.page.mouse.wheel(0, 100);
  await tab.until(() => scrollY === 100);
  await tab.swipe([20, 180], [20, 30]);
  await tab.until(() => scrollY > 200);
});
