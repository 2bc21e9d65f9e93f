// Finds what has changed on the page's gamepads, documented in src/gamepads.rs.

const [CONNECTED, AXES] = [-1, 16];
/** The Gamepad API has no events for buttons, so a game that sleeps is woken by a timer. */
const POLL_MILLIS = 16;

/** @type {WeakMap<object, Watcher>} */
const watchers = new WeakMap();

/** @param {import("./host.js").Host} host @param {number} noise */
export function takeChanges(host, noise) {
  const watcher = watchers.get(host) ?? new Watcher(host, noise);
  watchers.set(host, watcher);
  watcher.poll();
  return watcher.changes.splice(0);
}

function standardPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? pad : []));
  } catch {
    // A permissions policy forbids them, or the page is not secure.
    return [];
  }
}

class Watcher {
  /** @type {number[]} */
  changes = [];
  /** The last reading of each control, by its pad's index. @type {Map<number, number[]>} */
  #readings = new Map();
  #host;
  #noise;
  #timer = 0;

  /** @param {import("./host.js").Host} host @param {number} noise */
  constructor(host, noise) {
    this.#host = host;
    this.#noise = noise;
    for (const type of ["gamepadconnected", "gamepaddisconnected"]) host.on(window, type, () => this.#wakeForChanges());
    host.addObserver({ disconnect: () => clearTimeout(this.#timer) });
  }

  poll() {
    const pads = standardPads();
    for (const index of this.#readings.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#readings.delete(index);
      this.changes.push(index, CONNECTED, 0);
    }
    const { shown, canvas } = this.#host;
    const isHeard = shown && document.hasFocus() && canvas.parentElement?.matches(":focus-within");
    for (const pad of pads) this.#read(pad, Boolean(isHeard));

    clearTimeout(this.#timer);
    // A game that is shown again has a frame, which polls.
    if (pads.length && shown) this.#timer = setTimeout(() => this.#wakeForChanges(), POLL_MILLIS);
  }

  #wakeForChanges() {
    this.poll();
    if (this.changes.length) this.#host.wake(0);
  }

  /**
   * When the game gets the focus back, it is told where the sticks are, but not of a press that it missed.
   * @param {Gamepad} pad @param {boolean} isHeard
   */
  #read({ index, buttons, axes }, isHeard) {
    const last = this.#readings.get(index);
    if (!last) this.changes.push(index, CONNECTED, 1);
    const reading = [
      ...Array.from({ length: AXES }, (_, button) => buttons[button]?.value),
      ...axes.slice(0, 4).map((value) => (isHeard ? value : 0)),
    ].map((value) => (Math.abs(value) >= this.#noise ? value : 0));
    this.#readings.set(index, reading);
    reading.forEach((value, control) => {
      if (value !== (last?.[control] ?? 0) && (isHeard || !value)) this.changes.push(index, control, value);
    });
  }
}
