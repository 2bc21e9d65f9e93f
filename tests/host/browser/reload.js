// Edits a copy of ../reload/game.rs and its art, while `cargo stagelet web --serve` serves it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { DEMO, PATIENCE, RENDERERS, inTab, results } from "../../../backend-web/check/browser/harness.js";

const inGame = (path) => join(process.env.EDITABLE_GAME, path);
const [CODE, LOGO, SHEET] = ["game.rs", "art/logo@2x.png", "art/frog@2x.png"].map(inGame);
// The logo's corner is clear at first, and so is trimmed away.
const [ON_LOGO, ON_FROG, ON_BAR, ON_NOTHING] = [[1, 1], [237, 35], [200, 175], [380, 120]];

/** A PNG of one colour. */
function flat(width, height, color) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from(`${color.slice(1)}ff`, "hex"));
  return PNG.sync.write(png);
}

/** While a page reloads, Chromium refuses some captures and never answers others. */
const tryScreenshot = (tab) => Promise.race([tab.screenshot().catch(() => undefined), sleep(5000, undefined, { ref: false })]);

async function untilColor(tab, point, color) {
  const deadline = Date.now() + PATIENCE;
  while ((await tryScreenshot(tab))?.at(...point) !== color) {
    assert.ok(Date.now() < deadline, `(${point}) never became ${color}`);
  }
}

/** Saves, and says how long the colour took to show. */
async function timed(tab, what, point, color, save) {
  const start = performance.now();
  save();
  await untilColor(tab, point, color);
  console.log(`${what}: ${Math.round(performance.now() - start)} ms`);
}

const untilNotice = (tab, text) => tab.page.waitForSelector(`.stagelet-reload:has-text("${text}")`);
const untilNoNotice = (tab) => tab.page.waitForSelector(".stagelet-reload", { state: "detached" });

/** Opens the game, and gives it some state: a white bar. */
async function play(tab) {
  await tab.screen(400, 200);
  await tab.page.goto(`${DEMO}#reload`);
  await untilColor(tab, ON_NOTHING, "#000080");
  await tab.page.mouse.click(...ON_BAR);
  await untilColor(tab, ON_BAR, "#ffffff");
}

inTab("a sprite that is scaled up gets denser art than the screen needs", async (tab) => {
  // The program's other games have art too.
  const [packs, isOwnPack] = [[], (path) => /editable\.[^/]*\.pack$/.test(path)];
  tab.page.on("request", (request) => isOwnPack(request.url()) && packs.push(request.url()));
  const built = readdirSync(join(results, "site/art")).filter(isOwnPack);
  await play(tab);
  await tab.page.waitForTimeout(1000);
  assert.equal(packs.length, 2, "it needs only the preview and the smallest copies");
  await tab.page.mouse.click(...ON_BAR);
  while (packs.length < built.length) await tab.page.waitForTimeout(20);
});

for (const [index, renderer] of RENDERERS.entries()) {
  inTab(`saved pictures show in the running game, and a broken one is named (${renderer})`, async (tab) => {
    const [red, green, blue] = index ? ["#c00000", "#00c000", "#0000c0"] : ["#ff0000", "#00ff00", "#0000ff"];
    const [first, page, second] = [flat(1000, 400, red), flat(1800, 1040, green), flat(1000, 400, blue)];
    if (renderer === "canvas") await tab.withoutWebGl();
    await play(tab);
    await tab.keepPicture(`before-${renderer}`);

    await timed(tab, "a picture, written and renamed", ON_LOGO, red, () => {
      writeFileSync(`${LOGO}.tmp`, first);
      renameSync(`${LOGO}.tmp`, LOGO);
    });
    await timed(tab, "a sheet's page, written in place", ON_FROG, green, () => writeFileSync(SHEET, page));

    writeFileSync(LOGO, second.subarray(0, second.length >> 1));
    await untilNotice(tab, "logo@2x.png: broken PNG");
    await tab.keepPicture(`broken-${renderer}`);
    await tab.page.addStyleTag({ content: ".stagelet-reload { opacity: 0 }" });
    await untilColor(tab, ON_LOGO, red);
    await timed(tab, "the rest of a picture", ON_LOGO, blue, () => writeFileSync(LOGO, second));
    await untilNoNotice(tab);
    assert.equal((await tab.screenshot()).at(...ON_BAR), "#ffffff", "the game has lost its state");

    await tab.page.reload();
    await untilColor(tab, ON_LOGO, blue);
    await untilColor(tab, ON_FROG, green);
  });
}

inTab("a compile error shows as text, and mended code or a new size reloads the page", async (tab) => {
  const code = readFileSync(CODE, "utf8");
  await play(tab);
  writeFileSync(CODE, code.replace("0x00_0080", '"<b>navy</b>"'));
  const notice = await untilNotice(tab, "mismatched types");
  assert.match(await notice.textContent(), /game\.rs:\d+[^]*"<b>navy<\/b>"/);
  assert.equal(await notice.$("*"), null, "the message has become markup");
  await tab.keepPicture("error");

  await timed(tab, "code", ON_NOTHING, "#008080", () => writeFileSync(CODE, code.replace("0x00_0080", "0x00_8080")));
  await untilNoNotice(tab);

  const before = readdirSync(join(results, "site/art"));
  const wide = flat(1400, 400, "#ff00ff");
  await timed(tab, "a picture of another size", [160, 20], "#ff00ff", () => {
    rmSync(LOGO);
    writeFileSync(LOGO, wide);
  });
  const after = readdirSync(join(results, "site/art"));
  assert.equal(after.length, before.length, "old art is left in the folder");
  assert.notDeepEqual(after, before);
  // A page may ask for its art just as a build replaces it.
  tab.console.length = 0;
});

inTab("the folder has nothing of reloading", async () => {
  const site = join(results, "site");
  for (const name of readdirSync(site, { recursive: true }).filter((name) => /\.(js|html|wasm)$/.test(name))) {
    assert.doesNotMatch(readFileSync(join(site, name), "latin1"), /\.stagelet\/|EventSource\(|\.recipe/, name);
  }
});
