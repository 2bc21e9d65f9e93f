// look.js CHROMIUM URL PICTURE: fails unless the page shows a game, and with no error.
import { writeFileSync } from "node:fs";
import process from "node:process";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const PATIENCE = 120_000;
const [executablePath, url, picture] = process.argv.slice(2);

/** An empty canvas has one colour, and a second if it has bars. */
function showsSomething(png) {
  const { data } = PNG.sync.read(png);
  return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 2;
}

const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader"] });
try {
  const page = await browser.newPage({ viewport: { width: 480, height: 480 } });
  page.setDefaultTimeout(PATIENCE);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);

  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const png = await page.locator("canvas:visible").first().screenshot();
    writeFileSync(picture, png);
    if (errors.length) throw new Error(errors.join("\n"));
    if (showsSomething(png)) break;
    if (Date.now() > deadline) throw new Error(`the canvas at ${url} stays blank`);
  }
} finally {
  await browser.close();
}
