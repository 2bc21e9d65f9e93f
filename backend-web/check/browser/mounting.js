import assert from "node:assert/strict";
import { RED, WHITE } from "./colors.js";
import { CHECKS, inTab, onPage, withEachRenderer } from "./harness.js";

const box = (left) => `position:absolute;left:${left}px;top:0;width:400px;height:300px`;

withEachRenderer("a game is drawn by the renderer that it names", async (tab) => {
  await tab.play();
  assert.equal(await tab.rendererInUse(), tab.renderer);
});

inTab("a game for WebGL alone says when the browser has none", async (tab) => {
  await tab.withoutWebGl();
  await tab.page.goto(CHECKS);
  await tab.until(() => window.check);
  await tab.add();
  tab.renderer = "webgl";
  await assert.rejects(tab.mount(), /no WebGL 2/);
  assert.equal(await tab.page.innerHTML("#game"), "");
});

onPage("a missing container is an error that names it", async (tab) => {
  await assert.rejects(tab.mount("nowhere"), /no element matches "#nowhere"/);
  await assert.rejects(tab.mount("[["), /no element matches "#\[\["/);
  await assert.rejects(tab.run(() => check.mount_each(".none", "auto")), /no element matches "\.none"/);
});

onPage("a canvas, which would never show a game, is refused as a container", async (tab) => {
  await tab.run(() => (document.body.appendChild(document.createElement("canvas")).id = "game"));
  await assert.rejects(tab.mount(), /<canvas>/);
});

onPage("a bad attribute is an error that names it and its value", async (tab) => {
  for (const [key, value, message] of [
    ["scaleMode", "stretch", /data-scale-mode="stretch".*fixedWidth/],
    ["orientation", "<b>up", /data-orientation="<b>up".*portrait/],
    ["contentWidth", "750px", /data-content-width="750px".*whole number/],
    ["contentHeight", "0", /data-content-height="0"/],
    ["frameRate", "-30", /data-frame-rate="-30"/],
    ["pageScroll", "no", /data-page-scroll="no".*never/],
    ["multiFingered", "", /data-multi-fingered=""/],
  ]) {
    await tab.add({ id: key, [key]: value });
    await assert.rejects(tab.mount(key), message);
    assert.equal(await tab.page.innerHTML(`#${key}`), "");
  }
});

withEachRenderer("two players share a page, and each hears only its own clicks", async (tab) => {
  await tab.add({ id: "left", style: box(0) });
  await tab.add({ id: "right", style: box(400), scaleMode: "noScale" });
  await tab.run((renderer) => {
    const [left, right] = check.mount_each("body > div", renderer);
    window.probes = { left, right };
  }, tab.renderer);
  await tab.until(() => window.probes.left.state() && window.probes.right.state());

  assert.deepEqual((await tab.click(410, 10, "right")).at, [10, 10]);
  assert.deepEqual(await tab.story(["PointerDown"], "left"), []);
  assert.deepEqual((await tab.click(10, 10, "left")).at, [20, 20]);

  await tab.run(() => window.probes.left.destroy());
  assert.deepEqual((await tab.click(420, 20, "right")).at, [20, 20]);
  const { at } = await tab.screenshot();
  assert.deepEqual([at(10, 10), at(410, 10)], [WHITE, RED]);
});

onPage("if one of several containers is refused, none keeps a player", async (tab) => {
  await tab.add({ id: "good" });
  await tab.add({ id: "bad", frameRate: "fast" });
  await assert.rejects(tab.run(() => check.mount_each("body > div", "auto")), /data-frame-rate="fast"/);
  assert.equal(await tab.page.locator("canvas").count(), 0);
});

withEachRenderer("a destroyed player leaves nothing behind", async (tab) => {
  async function listeners(expression) {
    const { result } = await tab.devtools.send("Runtime.evaluate", { expression });
    const found = await tab.devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    return found.listeners.map(({ type }) => type);
  }
  await tab.page.$("body"); // Playwright adds its own listeners at the first query.
  const before = [await listeners("window"), await listeners("document")];
  await tab.run(() => {
    const decode = createImageBitmap.bind(window);
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    const keep = (bitmap) => ((window.bitmaps ??= []).push(bitmap), bitmap);
    window.createImageBitmap = (...parameters) => decode(...parameters).then(keep);
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      return keep(transferToImageBitmap.call(this));
    };
  });
  await tab.play({ style: "width:400px;height:300px" });
  await tab.send("show-art");
  await tab.until(() => window.bitmaps);
  await tab.settle();
  await tab.send("slide");
  await tab.run(async () => {
    await spy.frame();
    window.canvas = document.querySelector("canvas");
    window.gl = window.canvas.getContext("webgl2");
    window.probes.game.destroy();
  });

  assert.equal(await tab.run(() => spy.pending.size), 0);
  assert.deepEqual([await listeners("window"), await listeners("document")], before);
  assert.deepEqual(await listeners("canvas"), []);
  assert.equal(await tab.run(() => window.gl?.isContextLost()), tab.renderer === "webgl" ? true : undefined);
  assert.deepEqual(await tab.run(() => window.bitmaps.filter(({ width }) => width > 0)), []);
  const html = await tab.page.$eval("#game", ({ outerHTML }) => outerHTML);
  assert.equal(html, '<div id="game" style="width: 400px; height: 300px;"></div>');
  await tab.until(() => check.games_alive() === 0);
});

onPage("a mounted game that quits takes its canvas away", async (tab) => {
  await tab.play();
  await tab.send("quit");
  await tab.page.waitForSelector("canvas", { state: "detached" });
});
