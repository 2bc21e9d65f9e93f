// No gamepad can be plugged into a headless browser, so `navigator.getGamepads` has a stand-in.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { CHECKS, inTab, onPage } from "./harness.js";

const KINDS = ["Connected", "Disconnected", "Down", "Up", "Move"].map((name) => `Gamepad${name}`);
const BOX = { style: "width:400px;height:300px" };

function standIn() {
  const pads = [null, null, null];
  window.polls = 0;
  navigator.getGamepads = () => (window.polls++, structuredClone(pads));
  window.plug = (index, mapping = "standard") => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
    pads[index] = { index, mapping, connected: true, buttons, axes: [0, 0, 0, 0] };
    dispatchEvent(new Event("gamepadconnected"));
  };
  window.unplug = (index) => {
    pads[index] = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  };
  window.pads = pads;
}

async function playWithPad(tab) {
  await tab.run(standIn);
  await tab.play(BOX);
  await tab.click(350, 150);
  await hears(tab, () => window.plug(0), "Connected 0");
}

/** Waits for as many events as are expected, or for a poll if none is. */
async function hears(tab, script, ...expected) {
  const polls = await tab.run(`(${script})(), window.polls`);
  if (!expected.length) await tab.until((polls) => window.polls > polls, polls);
  const story = [];
  do story.push(...(await tab.story(KINDS)));
  while (story.length < expected.length);
  assert.deepEqual(story, expected.map((event) => `Gamepad${event}`));
}

/** How many polls and frames there are in a while. */
async function activity(tab) {
  await tab.settle();
  const count = () => tab.run(() => [window.polls, spy.requests]);
  const before = await count();
  await sleep(200);
  return (await count()).map((after, index) => after - before[index]);
}

onPage("gamepads wake a game with their buttons, sticks and triggers, and unplugging lets go", async (tab) => {
  await playWithPad(tab);
  await hears(tab, () => (window.plug(1, ""), window.plug(2)), "Connected 2");
  await hears(tab, () => (window.pads[2].buttons[0].value = 1), "Down 2 South");
  await hears(tab, () => (window.pads[0].buttons[15].value = window.pads[0].buttons[16].value = 1), "Down 0 DpadRight");
  await hears(tab, () => (window.pads[0].axes = [0.501, NaN, 0, -7, 1]), "Move 0 LeftStickX 0.5", "Move 0 RightStickY -1");
  await hears(tab, () => (window.pads[2].buttons[7].value = 0.75), "Move 2 RightTrigger 0.75", "Down 2 RightTrigger");
  await hears(tab, () => window.unplug(2), "Move 2 RightTrigger 0", "Up 2 RightTrigger", "Up 2 South", "Disconnected 2");
});

onPage("gamepads are polled only while one is connected, and jitter draws no frame", async (tab) => {
  await playWithPad(tab);
  await tab.run(() => setInterval(() => window.pads[0]?.axes.fill(Math.random() / 20), 5));
  const [polls, frames] = await activity(tab);
  assert.deepEqual([polls > 0, frames], [true, 0]);
  await hears(tab, () => window.unplug(0), "Disconnected 0");
  assert.deepEqual(await activity(tab), [0, 0]);
  await hears(tab, () => window.plug(0), "Connected 0");
  await tab.run(() => window.probes.game.destroy());
  assert.deepEqual(await activity(tab), [0, 0]);
});

onPage("gamepads go to the game that has the focus, which then finds the sticks but no stale press", async (tab) => {
  await playWithPad(tab);
  await hears(tab, () => (window.pads[0].axes[1] = 1), "Move 0 LeftStickY 1");
  await hears(tab, () => document.body.appendChild(document.createElement("input")).focus(), "Move 0 LeftStickY 0");
  await hears(tab, () => (window.pads[0].buttons[1].value = 1));
  await hears(tab, () => document.querySelector("canvas").focus(), "Move 0 LeftStickY 1");
});

inTab("gamepads that a permissions policy forbids leave the game playing", async (tab) => {
  await tab.page.route(CHECKS, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  });
  await tab.page.goto(CHECKS);
  await tab.until(() => window.check);
  await assert.rejects(tab.run(() => navigator.getGamepads()), /SecurityError/);
  await tab.play(BOX);
  assert.equal((await tab.click(25, 25)).subject, "a");
  tab.console = tab.console.filter((line) => !/permissions policy/i.test(line));
});
