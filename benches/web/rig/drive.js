// Measures built sites in Chromium. usage: node drive.js CHROMIUM WORKLOAD PICTURE SITE...
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { SPRITE_SIZE, STAGE } from "./scene.js";

// So small that a software GPU stays out of the figures.
const SMALL_SCREEN = { width: 160, height: 90 };

const [executablePath, workload, picture, ...sites] = process.argv.slice(2);
const besideThis = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Opens a page of the site. Nothing listens on the address: requests are answered from disk. */
async function open(browser, site, file, viewport) {
  const page = await browser.newPage({ viewport });
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    let path = join(site, pathname);
    if (pathname.startsWith("/rig/")) path = besideThis(`..${pathname}`);
    if (pathname.endsWith(".png")) path = besideThis(`../../scene/${basename(pathname)}`);
    // An isolated page has a finer clock.
    const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
    return route.fulfill({ path, headers });
  });
  await page.goto(`http://localhost/${file}`, { waitUntil: "networkidle" });
  return page;
}

/** The picture comes from a second page, at full size: ways to shrink an image differ too much to compare. */
async function time(browser) {
  async function call(name, viewport) {
    const page = await open(browser, sites[0], "rig/timed.html", viewport);
    const inPage = async ([name, workload]) => (await import("/rig/timed.js"))[name](workload);
    return page.evaluate(inPage, [name, workload]).finally(() => page.close());
  }
  const median = await call("time", SMALL_SCREEN);
  writeFileSync(picture, await call("picture", STAGE), "base64");
  return `${median.toFixed(3)} ms`;
}

function downloadSize(site) {
  return readdirSync(site, { recursive: true })
    .filter((name) => /\.(m?js|wasm)$/.test(name))
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name)), { level: 9 }).length, 0);
}

/** Weighs the largest site, and taps its sprite to show that the game works. */
async function weigh(browser) {
  const [largest] = sites.toSorted((a, b) => downloadSize(b) - downloadSize(a));
  const page = await open(browser, largest, "index.html", SMALL_SCREEN);
  const middle = SPRITE_SIZE / 2;
  const pixel = (x) => page.screenshot({ clip: { x, y: middle, width: 1, height: 1 } });
  // On a busy machine the game starts well after the network has gone quiet, and would miss the tap.
  for (let tries = 0; tries < 300 && (await pixel(SMALL_SCREEN.width / 2)).equals(await pixel(middle)); tries++) {
    await page.waitForTimeout(100);
  }
  await page.mouse.click(middle, middle);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: picture, type: "png" });
  return `${downloadSize(largest)} bytes`;
}

const browser = await chromium.launch({
  executablePath,
  args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-accelerated-2d-canvas"],
});
try {
  console.log(await (workload === "web-size" ? weigh : time)(browser));
} finally {
  await browser.close();
}
