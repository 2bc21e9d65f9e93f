import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { onPage, withEachRenderer } from "./harness.js";
import { onHideablePage } from "./hideable.js";

const hideByStyle = (name, value) => (tab, hidden) =>
  tab.run(([name, value]) => (document.body.style[name] = value), [name, hidden ? value : ""]);

async function loseContext(tab, lost) {
  await tab.page.$eval("canvas", (canvas) => void (window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context")));
  await tab.run((lost) => (lost ? window.loser.loseContext() : window.loser.restoreContext()), lost);
  await tab.page.waitForSelector("#game [role=alert]:has-text('paused')", { state: lost ? "visible" : "detached" });
  if (lost) await tab.keepPicture("context-lost");
}

withEachRenderer("a still stage asks for no frames, and a timer wakes it", async (tab) => {
  await tab.play();
  await tab.until(() => window.probes.game.state());
  await tab.settle();
  const requests = await tab.run(() => spy.requests);
  await sleep(300);
  assert.equal(await tab.run(() => spy.requests), requests);

  await tab.send("timer");
  await tab.until(() => window.probes.game.take_events().includes("Timer"));
  await tab.settle();
  const more = (await tab.run(() => spy.requests)) - requests;
  assert.ok(more <= 4, `half a second's wait took ${more} frames`);
});

for (const [what, hide, on = onPage, [first, last] = [[], []]] of [
  ["another tab in front", (tab, hidden) => tab.setHidden(hidden), onHideablePage],
  ["display: none", hideByStyle("display", "none")],
  ["visibility: hidden", hideByStyle("visibility", "hidden")],
  ["scrolling out of view", (tab, hidden) => tab.run((top) => scrollTo(0, top), hidden ? 1000 : 0)],
  ["a lost context", loseContext, onPage, [["ContextLost"], ["ContextRestored"]]],
]) {
  on(`${what} pauses the game, which is told, does no work, and does not jump on return`, async (tab) => {
    const story = [];
    // A hidden tab has no frames to wait for.
    async function waitToHear(kind) {
      while (!story.includes(kind)) {
        const events = JSON.parse(await tab.run(() => window.probes.game.take_events()));
        story.push(...events.map(({ kind }) => kind).filter((kind) => /Hidden|Shown|Context/.test(kind)));
      }
    }
    await tab.play({ style: "width:400px;height:300px;margin-bottom:3000px" });
    await tab.send("slide");
    await tab.until(() => JSON.parse(window.probes.game.state()).elapsed > 50);
    await hide(tab, true);
    await waitToHear("Hidden");
    const [paused, requests] = [await tab.state(), await tab.run(() => spy.requests)];
    await sleep(1000);
    assert.deepEqual([await tab.state(), await tab.run(() => spy.requests)], [paused, requests]);

    const start = await tab.run(() => performance.now());
    await hide(tab, false);
    await tab.until((updates) => JSON.parse(window.probes.game.state()).updates > updates + 1, paused.updates);
    const played = (await tab.state()).elapsed - paused.elapsed;
    const passed = (await tab.run(() => performance.now())) - start;
    // A frame's time is that of its start, which may be a little before it is asked for.
    assert.ok(played <= passed + 50, `${played} ms were played in ${passed} ms`);
    await waitToHear("Shown");
    assert.deepEqual(story, [...first, "Hidden", ...last, "Shown"]);
  });
}

onPage("data-frame-rate caps the frames", async (tab) => {
  await tab.play({ style: "width:200px;height:150px", frameRate: 10 });
  const [start, { updates }] = [Date.now(), await tab.state()];
  await tab.send("slide");
  await tab.until((updates) => JSON.parse(window.probes.game.state()).updates >= updates + 8, updates);
  assert.ok(Date.now() - start >= 600);
});

onPage("a panic stops every player, and its message stays text", async (tab) => {
  await tab.play({ id: "other", style: "height:200px" });
  await tab.play({ style: "height:200px" });
  await tab.send("slide", "other");
  await tab.send("boom");
  await tab.assertAlert(/<b>boom<\/b>.*probe\.rs:\d+/);
  await tab.settle();
  assert.equal(await tab.page.locator("[role=alert]").count(), 2);
  assert.equal(await tab.page.locator("canvas").count(), 0);
  tab.console.length = 0;
});

onPage("a game's error stops that game alone", async (tab) => {
  await tab.play({ id: "other", style: "height:200px" });
  await tab.play({ style: "height:200px" });
  await tab.send("fail");
  await tab.assertAlert(/<i>out of coins<\/i>/);
  assert.equal((await tab.click(400, 100, "other")).kind, "PointerDown");
});

onPage("an error of the stage's names the call and the node", async (tab) => {
  await tab.play();
  await tab.send("misuse");
  await tab.assertAlert(/`set_text` on node 1 \(a group\): this kind of node has no such property/);
});

withEachRenderer("art that can't be decoded shows a message", async (tab) => {
  await tab.play();
  await tab.send("show-damaged-art");
  await tab.assertAlert(/art could not be decoded/);
});
