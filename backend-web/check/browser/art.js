// The demo's art, which is beside its program. This is the optimised build, in a sub-folder.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { LOSE_AND_RESTORE } from "./context-loss.js";
import { RENDERERS, results } from "./harness.js";
import { withServer } from "./unreliable.js";

const SITE = join(results, "site/published");
const PAGE = "/published/index.html";
const ICON = "/published/icon.png";
const FILES = readdirSync(SITE, { recursive: true }).map((name) => `/published/${name}`);
/** The preview, and then the tiers that are needed above 0, 1/4, 1/2 and 1 pixel a unit. */
const ART = FILES.filter((path) => path.endsWith(".pack")).sort();
const [DESKTOP, PHONE, SMALL] = [[1280, 720, 1], [390, 844, 3], [300, 480, 1]];

const artAskedOf = (server) => [...new Set(server.asked)].filter((path) => ART.includes(path)).sort();

/** The colours of a row of pixels through the left edge of the Play button, which stands still. */
async function buttonEdge(tab, [width, height, ratio]) {
  const { at } = await tab.screenshot();
  const unit = Math.min(width / 750, height / 1204) * ratio;
  const x = (units) => Math.round((width * ratio) / 2 - units * unit);
  return Array.from({ length: x(150) - x(260) }, (_, step) => at(x(260) + step, Math.round((height * ratio) / 2)));
}

async function untilEdge(tab, screen, isRight) {
  await tab.page.waitForSelector("canvas");
  for (;;) {
    const edge = await buttonEdge(tab, screen);
    if (isRight(edge)) return edge;
  }
}

const isYellow = (color) => /^#f.[cd].[34].$/.test(color);
const untilTitle = (tab, screen) => untilEdge(tab, screen, (edge) => isYellow(edge.at(-1)));
/** A preview has no such colour. */
const untilExact = (tab, screen) => untilEdge(tab, screen, (edge) => edge.at(-1) === "#ffcb3d");

/** Keeps these files back, and returns what lets them go. */
function hold(server, paths) {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  for (const path of paths) server.answers.set(path, (response, file) => promise.then(() => response.end(file)));
  return release;
}

/** Runs in the page, and notes what it fetches after it has first drawn. */
function noteLateFetches() {
  const { fetch } = window;
  window.fetch = (address, options) => {
    window.lateFetches?.push(new URL(address, location).pathname);
    return fetch(address, options);
  };
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...values) {
    window.lateFetches ??= [];
    drawArrays.apply(this, values);
  };
}

for (const [name, screen, needed] of [["desktop", DESKTOP, 4], ["phone", PHONE, 5]]) {
  withServer(`on a ${name}, the title shows after at most 400 KB, and then gets the art that it needs`, async (tab, server) => {
    const sent = new Map();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    for (const path of FILES) {
      server.answers.set(path, async (response, file) => {
        const isCompressed = /\.(js|wasm)$/.test(path);
        const body = isCompressed ? gzipSync(file) : file;
        sent.set(path, (sent.get(path) ?? 0) + body.length);
        if (ART.indexOf(path) > 0) await released;
        response.writeHead(200, isCompressed ? { "Content-Encoding": "gzip" } : {}).end(body);
      });
    }
    await tab.page.addInitScript(noteLateFetches);
    await tab.screen(...screen);
    await server.open(PAGE);
    await untilTitle(tab, screen);
    await tab.keepPicture(`art-${name}-first`);
    release();
    await untilExact(tab, screen);
    await sleep(1000);
    await tab.keepPicture(`art-${name}-sharp`);
    assert.deepEqual(artAskedOf(server), ART.slice(0, needed));

    // A browser with no window doesn't ask for the icon.
    if (!sent.has(ICON)) await tab.run(() => fetch("icon.png").then(() => {}));
    const late = await tab.run(() => window.lateFetches);
    const bytesOf = (paths) => paths.reduce((sum, path) => sum + sent.get(path), 0);
    const early = bytesOf([...sent.keys()].filter((path) => path === ICON || !late.includes(path)));
    console.log(`${early} bytes until the title, and ${bytesOf([...sent.keys()])} in all`);
    assert.ok(early <= 400_000, `${early} bytes`);
  });
}

for (const renderer of RENDERERS) {
  withServer(`a denser screen gets sharper art, which outlasts the context (${renderer})`, async (tab, server) => {
    const dense = [...SMALL.slice(0, 2), 3];
    if (renderer === "canvas") await tab.withoutWebGl();
    await tab.screen(...SMALL);
    await server.open(PAGE);
    await untilExact(tab, SMALL);
    assert.equal(await tab.rendererInUse(), renderer);
    assert.deepEqual(artAskedOf(server), ART.slice(0, 3));

    const release = hold(server, ART.slice(3));
    await tab.screen(...dense);
    while (artAskedOf(server).length < ART.length) await sleep(20);
    const shades = (edge) => new Set(edge).size;
    const blurred = await untilExact(tab, dense);
    release();
    const isSharp = (edge) => edge.at(-1) === "#ffcb3d" && shades(edge) < shades(blurred) * 0.7;
    await untilEdge(tab, dense, isSharp);

    const asked = server.asked.length;
    await tab.page.$eval("canvas", LOSE_AND_RESTORE[renderer]);
    await untilEdge(tab, dense, isSharp);
    assert.equal(server.asked.length, asked);
  });
}

const FAULTS = {
  missing: (response) => response.writeHead(404).end(),
  damaged: (response, file) => response.end(file.fill(7, 1000, 1010)),
};
for (const [fault, answer] of Object.entries(FAULTS)) {
  withServer(`${fault} first art is reported, and can be tried again`, async (tab, server) => {
    server.answers.set(ART[0], answer);
    await tab.screen(...SMALL);
    await server.open(PAGE);
    await tab.assertAlert(/could not be loaded.*art\.0\./);
    server.answers.clear();
    await tab.page.click("[role=alert] button");
    await untilExact(tab, SMALL);
  });

  withServer(`the game plays on without ${fault} later art, and asks for it again`, async (tab, server) => {
    server.answers.set(ART[1], answer);
    await tab.screen(...SMALL);
    await server.open(PAGE);
    while (server.asked.filter((path) => path === ART[1]).length < 2) await sleep(20);
    await untilTitle(tab, SMALL);
    assert.equal(await tab.page.locator("[role=alert]:visible").count(), 0);
    server.answers.clear();
    await untilExact(tab, SMALL);
    assert.equal(tab.console.splice(0).filter((line) => line.includes("less sharp art")).length, 1);
  });
}

withServer("a page that starts the program without its loader gets the art too", async (tab, server) => {
  server.answers.set("/published/game_bg.wasm", (response, file) => response.setHeader("Content-Type", "application/wasm").end(file));
  await tab.screen(...SMALL);
  await server.openPage(`<div class="stagelet" style="position:fixed;inset:0"></div>
    <script type="module">import start from "./published/game.js"; start();</script>`);
  await untilExact(tab, SMALL);
});
