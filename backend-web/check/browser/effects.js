import assert from "node:assert/strict";
import { LOSE_AND_RESTORE } from "./context-loss.js";
import { RENDERERS, onPage, withEachRenderer, worstDifference } from "./harness.js";

const CAPABILITIES = ["layers", "blur", "color-matrix", "gradients", "rendered-images"];
/** Nodes of ../src/effects.rs, each as its kind, amount and position. */
const EACH_EFFECT = [
  ["opacity", 0.5, 20, 20],
  ["cached", 0, 180, 20],
  ["mask", 100, 340, 20],
  ["brightness", 0.5, 500, 20],
  ["rendered", 2, 660, 20],
  ["blur", 8, 20, 220],
  ["glow", 16, 200, 220],
];

/** Runs in the page. Notes each canvas and bitmap that is made, and counts what is drawn off the screen. */
function watch() {
  const after = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...parameters) {
      const result = original.apply(this, parameters);
      note(this, result);
      return result;
    };
  };
  const seen = (window.seen = { canvases: [], bitmaps: 0, offscreenDraws: 0 });
  seen.surfaces = () => seen.canvases.filter((canvas) => canvas.width && !canvas.isConnected);
  after(Document.prototype, "createElement", (_, made) => made.tagName === "CANVAS" && seen.canvases.push(made));
  after(OffscreenCanvas.prototype, "transferToImageBitmap", () => seen.bitmaps++);
  after(CanvasRenderingContext2D.prototype, "fillRect", ({ canvas }) => canvas.isConnected || seen.offscreenDraws++);
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    after(WebGL2RenderingContext.prototype, name, (gl) => gl.getParameter(gl.FRAMEBUFFER_BINDING) && seen.offscreenDraws++);
  }
}

/** Mounts a game with these nodes, as `window.games[id]`. */
async function play(tab, nodes, container = {}) {
  const { id = "game" } = container;
  if (await tab.run((id) => !document.getElementById(id), id)) await tab.add(container);
  await tab.run(([id, renderer]) => void ((window.games ??= {})[id] = check.mount_effects(`#${id}`, renderer)), [id, tab.renderer]);
  await tab.until((id) => window.games[id].capabilities(), id);
  await tab.run(([id, nodes]) => nodes.forEach((node) => window.games[id].add(...node)), [id, nodes]);
  await tab.settle();
}

/** A screenshot of a game with these nodes, which is kept under `name`. */
async function pictureOf(tab, nodes, name) {
  await play(tab, nodes);
  const picture = await tab.screenshot();
  await tab.keepPicture(name);
  await tab.run(() => window.games.game.destroy());
  return picture;
}

function withCanvas(name, body) {
  onPage(name, async (tab) => {
    await tab.run(watch);
    await body(Object.assign(tab, { renderer: "canvas" }));
  });
}

withEachRenderer("the stage says that every effect is drawn, and they outlast a lost context", async (tab) => {
  await tab.run(watch);
  await play(tab, EACH_EFFECT);
  assert.deepEqual(await tab.run(() => window.games.game.capabilities()), CAPABILITIES);
  const before = await tab.screenshot();
  await tab.keepPicture(`effects-${tab.renderer}`);
  assert.deepEqual([200, 360, 680].map((x) => before.at(x, 40)), Array(3).fill("#ff0000"));

  await tab.run(() => window.seen.surfaces().forEach((canvas) => canvas.getContext("2d").reset()));
  await tab.page.$eval("canvas", LOSE_AND_RESTORE[tab.renderer]);
  await tab.settle();
  assert.equal(worstDifference(await tab.screenshot(), before), 0);
});

withEachRenderer("a cached layer is drawn again when it changes, and not when it moves", async (tab) => {
  await tab.run(watch);
  await play(tab, [["cached", 0, 20, 20]]);
  const drawsAfter = (...place) => tab.run((place) => (window.games.game.place(0, ...place), window.seen.offscreenDraws), place);
  const first = await drawsAfter(20, 20, 1, 1);
  assert.equal(await drawsAfter(300.3, 200.6, 1, 1), first);
  assert.equal((await tab.screenshot()).at(300, 201), "#ff0000");
  assert.ok((await drawsAfter(300, 200, 2, 1)) > first);
});

withCanvas("layers share a few canvases, which are freed when idle and when the game ends", async (tab) => {
  await play(tab, [["opacity", 0.5, 0, 0], ["glow", 8, 0, 0], ["brightness", 0.5, 600, 400]]);
  const [madeWhileMoving, liveAfterGrowing] = await tab.run(() => {
    const { games, seen } = window;
    for (let step = 0; step < 60; step++) for (const node of [0, 1]) games.game.place(node, step * 3.3, step * 2.1, 1, 1);
    const made = seen.canvases.length;
    for (let step = 0; step < 40; step++) for (const node of [0, 1]) games.game.place(node, 0, 0, 0.2 + step / 10, 1);
    return [made, seen.surfaces().length];
  });
  assert.ok(madeWhileMoving <= 20, `${madeWhileMoving} canvases were made`);
  assert.ok(liveAfterGrowing <= 20, `${liveAfterGrowing} canvases are alive`);

  // The glow's picture is kept.
  await tab.until(() => window.seen.surfaces().length === 1);
  await tab.run(() => (window.games.game.place(0, 9, 9, 1, 1), window.games.game.destroy()));
  assert.deepEqual(await tab.run(() => [window.seen.surfaces().length, document.querySelectorAll("svg").length]), [0, 0]);
});

withCanvas("two games, one in a shadow root, each keep their colour matrix", async (tab) => {
  await tab.run(() => document.head.insertAdjacentHTML("beforeend", "<style>svg { display: none; border: 9px solid }</style>"));
  await play(tab, [["brightness", 0.2, 0, 0]], { id: "left", style: "position:fixed;inset:0 50% 50% 0" });
  await play(tab, [["brightness", 0.6, 0, 0]], { id: "right", style: "position:fixed;inset:0 0 50% 50%" });
  await tab.run(() => {
    const host = document.body.appendChild(document.createElement("div"));
    host.attachShadow({ mode: "closed" }).append(document.querySelector("#right"));
  });
  await tab.settle();
  await tab.run(() => ["left", "right"].forEach((id) => window.games[id].place(0, 200, 200, 1, 1)));
  const { at, pixels } = await tab.screenshot();
  assert.deepEqual([at(110, 110), at(510, 110)], ["#330000", "#990000"]);
  assert.ok(pixels.subarray(pixels.length / 2).every((level) => level === 255));
  const boxes = await tab.page.$$eval("svg", (all) => all.map((svg) => svg.getBoundingClientRect().width));
  assert.deepEqual(boxes, [0, 0]);
});

withCanvas("without `filter`, as in Safari, blurs and colour matrices look the same", async (tab) => {
  const blurs = [["blur", 1, 20, 20], ["blur", 4, 180, 20], ["blur", 9, 350, 30], ["glow", 20, 580, 40], ["blur", 60, 330, 340]];
  const filtered = await pictureOf(tab, blurs, "blurs-filtered");
  await tab.run(() => delete CanvasRenderingContext2D.prototype.filter);
  const worst = worstDifference(await pictureOf(tab, blurs, "blurs-resampled"), filtered);
  assert.ok(worst <= 12, `they differ by ${worst}`);

  await play(tab, [["brightness", 0.6, 100, 100]]);
  assert.deepEqual(await tab.run(() => window.games.game.capabilities()), CAPABILITIES);
  assert.equal((await tab.screenshot()).at(110, 110), "#990000");
});

withCanvas("where `filter` blurs too widely, as in Firefox 140, blurs look the same", async (tab) => {
  // At most other radii, Chromium would round a wider blur to the same boxes.
  const blurs = [["blur", 2.2, 20, 20], ["blur", 4.4, 180, 20], ["glow", 6.4, 350, 30]];
  const exact = await pictureOf(tab, blurs, "blurs-exact");
  await tab.page.reload();
  await tab.until(() => window.check);
  await tab.run(() => {
    const { set } = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, "filter");
    const widen = (filter) => filter.replace(/(?<=blur\()[\d.]+/, (sigma) => +sigma + 0.35);
    Object.defineProperty(CanvasRenderingContext2D.prototype, "filter", {
      set(filter) {
        set.call(this, widen(filter));
      },
    });
    // Chromium has no boxes as wide as those that Firefox gives the probe, so this is what was read there.
    CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(Uint8ClampedArray.of(0, 0, 0, 50), 1);
  });
  assert.equal(worstDifference(await pictureOf(tab, blurs, "blurs-widened"), exact), 0);
});

withCanvas("large gradients and box shadows move and fade without new bitmaps", async (tab) => {
  await play(tab, [0, 1, 2].map((kind) => ["gradient", kind, 0, 0]).concat([["box-shadow", 24, 0, 0]]));
  const made = await tab.run(() => {
    const before = window.seen.bitmaps;
    for (const step of [1, 2]) for (const node of [0, 1, 2, 3]) window.games.game.place(node, step * -30.3, step * 20.7, 1, 1 - step / 4);
    return window.seen.bitmaps - before;
  });
  assert.equal(made, 0);
});

onPage("large gradients and box shadows look the same with either renderer", async (tab) => {
  for (const node of [["gradient", 0], ["gradient", 1], ["gradient", 2], ["box-shadow", 24]]) {
    const pictures = [];
    for (tab.renderer of RENDERERS) pictures.push(await pictureOf(tab, [[...node, 10.5, 20.25]], `${node.join("-")}-${tab.renderer}`));
    const worst = worstDifference(...pictures);
    assert.ok(worst <= 6, `${node} differs by ${worst}`);
  }
});
