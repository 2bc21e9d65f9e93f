// The page's side of a player, documented in src/host.rs.

/** @type {Set<Host>} */
const hosts = new Set();

/** @param {string} selector */
export function select(selector) {
  try {
    return document.querySelector(selector) && [...document.querySelectorAll(selector)];
  } catch {
    return null;
  }
}

export function freeContainer() {
  const containers = /** @type {NodeListOf<Container>} */ (document.querySelectorAll(".stagelet"));
  const free = [...containers].filter((container) => !container.querySelector(":scope>.stagelet-box"));
  // Programs arrive in any order, so each one's load.js has marked a container with this module's address.
  return free.find(({ stageletModules }) => stageletModules === import.meta.url) ?? free[0];
}

/** @param {Element} element */
export function isCanvas(element) {
  return element.localName === "canvas";
}

export function refresh() {
  dispatchEvent(new Event("stagelet-refresh"));
}

/** @param {Element} parent @param {string} tag */
function add(parent, tag, textContent = "", style = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { textContent, style });
}

/** Makes a container the containing block of its absolutely positioned children, without positioning it. */
function makeContainingBlock(/** @type {HTMLElement} */ container) {
  const { position, contain } = getComputedStyle(container);
  if (position === "static") container.style.contain = `${contain.replace("none", "")} layout`;
}

/** Covers `box` with a message for the player, and a way to start again. */
function showNotice(/** @type {Element} */ box, /** @type {string} */ message) {
  const notice = add(
    box,
    "div",
    message,
    "position:absolute;inset:0;display:grid;place-content:safe center;justify-items:center;gap:.75em;padding:1em;" +
      "overflow:auto;overflow-wrap:anywhere;text-align:center;background:#222;color:#fff",
  );
  notice.role = "alert";
  add(notice, "button", "Reload the page", "font:inherit;padding:.5em 1em").onclick = () => location.reload();
  return notice;
}

/** @param {Element} box @param {string} message @param {string} cause */
function showError(box, message, cause, open = false) {
  const notice = showNotice(box, message);
  notice.className = "stagelet-error";
  Object.assign(add(notice, "details", cause, "font-size:.8em"), { open });
  console.error(cause);
  return notice;
}

/** @param {string} cause */
export function report(cause) {
  const container = freeContainer();
  const isSized = container?.clientHeight;
  if (isSized) makeContainingBlock(container);
  const box = add(container ?? document.body, "div");
  box.className = "stagelet-box";
  showError(box, "The game could not start.", cause).style.position = isSized ? "absolute" : "static";
}

/** @param {string} message @param {string} file @param {number} line */
export function panicked(message, file, line) {
  crash(`The game crashed: ${file ? `${message} (${file}:${line})` : "a panic, which --verbose-errors explains"}`);
}

/** @param {string} message */
function crash(message) {
  if (!hosts.size) report(message);
  for (const host of hosts) host.fail(message);
}

export class Host {
  time = 0;
  shown = false;
  /** What input.js does with the focus and keys, for the mirror's elements too. @type {Keyboard | undefined} */
  keyboard;
  /** Only a game that describes controls has one. @type {import("./mirror.js").Mirror | undefined} */
  mirror;
  #container;
  #box = document.createElement("div");
  canvas = this.#box.appendChild(document.createElement("canvas"));
  #life = new AbortController();
  /** @type {Driver | undefined} */
  #driver;
  /** @type {Map<number, ImageBitmap | undefined>} */
  #bitmaps = new Map();
  #decoding = 0;
  /** @type {ResizeObserverSize | undefined} */
  #pixels;
  /** Whether the browser says how many device pixels an element has. Safari doesn't. */
  #countsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  #ratio = 0;
  #inView = true;
  /** @type {HTMLElement | undefined} */
  #lostNotice;
  /** @type {HTMLElement | undefined} */
  #hint;
  /** The container's own inline `contain`. */
  #contain;
  #request = 0;
  #timer = 0;

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
    this.#contain = container.style.contain;
    this.autofocus = container.hasAttribute("data-autofocus");
    this.#box.className = "stagelet-box";
    this.#box.style.cssText = "position:absolute;inset:0;padding:inherit";
    // A scroll margin changes no layout, so it can hold the safe area's insets to be read back. And only a
    // transition tells of a change in the visibility that an element inherits.
    const insets = ["top", "right", "bottom", "left"].map((side) => `env(safe-area-inset-${side},0px)`);
    this.canvas.style.cssText =
      "display:block;width:100%;height:100%;outline:0;touch-action:none;-webkit-user-select:none;user-select:none;" +
      `-webkit-tap-highlight-color:#0000;transition:visibility 1ms;scroll-margin:${insets.join(" ")}`;
    this.canvas.tabIndex = 0;
  }

  /** @param {string} kind */
  context(kind) {
    /** It may be a 2D one, with no extensions, or null. @type {any} */
    const context = this.canvas.getContext(kind, { alpha: false, antialias: false, depth: false });
    // Browsers allow few WebGL contexts, so this one can't be left for the collector.
    const loser = context?.getExtension?.("WEBGL_lose_context");
    if (loser) this.#life.signal.onabort = () => context.isContextLost() || loser.loseContext();
    // Metal and Direct3D take flat varyings from a triangle's first vertex, and are slow to emulate the last.
    // Ours are the same at all three. This is FIRST_VERTEX_CONVENTION_WEBGL.
    context?.getExtension?.("WEBGL_provoking_vertex")?.provokingVertexWEBGL(36429);
    return context;
  }

  /** @param {Driver} driver */
  start(driver) {
    this.#driver = driver;
    hosts.add(this);
    this.#container.append(this.#box);
    if (this.autofocus) this.canvas.focus({ preventScroll: true });
    this.#watchScreen();
    this.#watchContext();
    this.wake(0);
  }

  /** @param {Uint8Array<ArrayBuffer>} png */
  bitmap(png) {
    const key = png.byteOffset;
    if (!this.#bitmaps.has(key)) {
      this.#bitmaps.set(key, undefined);
      this.#decoding++;
      createImageBitmap(new Blob([png]), { premultiplyAlpha: "premultiply", colorSpaceConversion: "none" }).then(
        (bitmap) => {
          if (this.#life.signal.aborted) return bitmap.close();
          this.#bitmaps.set(key, bitmap);
          if (!--this.#decoding) this.#callDriver((driver) => driver.decoded());
        },
        (error) => this.fail(`The game's art could not be decoded: ${error}`),
      );
    }
    return this.#bitmaps.get(key);
  }

  /** @param {number} time */
  wake(time) {
    const delay = time - performance.now();
    clearTimeout(this.#timer);
    // While hidden, only a measurement is worth a frame.
    if (this.#life.signal.aborted || (!this.shown && this.#ratio)) return;
    if (delay <= 0) this.#request ||= requestAnimationFrame((time) => this.frame(time));
    else if (delay < Infinity) this.#timer = setTimeout(() => this.wake(0), Math.min(delay, 1e9));
  }

  frame(time = performance.now()) {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#callDriver((driver) => {
      this.fit(driver);
      if (this.shown && !this.#decoding && !this.#lostNotice) driver.frame();
    }, time);
  }

  /** @param {string} message */
  fail(message) {
    if (this.#life.signal.aborted) return;
    this.#stop();
    makeContainingBlock(this.#container);
    showError(this.#box, "The game has stopped.", message, true);
  }

  /** Shows or removes the sign that keys go elsewhere. */
  hint(/** @type {boolean} */ wanted) {
    this.#hint?.remove();
    if (!wanted) return;
    this.#hint = add(
      this.#box,
      "div",
      "Click the game to use the keyboard",
      "position:absolute;inset:auto 0 1em;width:fit-content;margin:auto;padding:.4em 1em;border-radius:1em;" +
        "pointer-events:none;background:#000c;color:#fff",
    );
    this.#hint.className = "stagelet-hint";
    this.#hint.role = "status";
  }

  /** Disconnects `observer` when the player stops. */
  addObserver(/** @type {{ disconnect(): void }} */ observer) {
    this.#life.signal.addEventListener("abort", () => observer.disconnect());
  }

  destroy() {
    this.#stop();
    this.#box.remove();
    this.#container.style.contain = this.#contain;
    const driver = this.#driver;
    this.#driver = undefined;
    // The driver may be what is calling.
    queueMicrotask(() => driver?.free());
  }

  #stop() {
    hosts.delete(this);
    this.#life.abort();
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    this.#box.replaceChildren();
    this.canvas.width = 0;
    for (const bitmap of this.#bitmaps.values()) bitmap?.close();
  }

  /** @param {(driver: Driver) => unknown} call */
  #callDriver(call, time = performance.now()) {
    this.time = Math.max(this.time, time);
    try {
      if (this.#driver && !this.#life.signal.aborted) call(this.#driver);
    } catch (error) {
      if (!this.#life.signal.aborted) crash(`The game crashed: ${error}`);
    }
  }

  /**
   * @template {string} Type
   * @param {EventTarget} target @param {Type} type
   * @param {(driver: Driver, event: EventOf<Type>) => unknown} handler
   */
  on(target, type, handler, once = false) {
    // The page can cause an event while the game is running, so it waits for the call to end.
    const listener = (/** @type {Event} */ event) =>
      queueMicrotask(() => this.#callDriver((driver) => handler(driver, /** @type {EventOf<Type>} */ (event)), event.timeStamp));
    target.addEventListener(type, listener, { signal: this.#life.signal, passive: false, once });
  }

  #watchScreen() {
    const remeasure = () => {
      this.#ratio = 0;
      this.wake(0);
    };
    const observer = new ResizeObserver((entries) => {
      for (const { target, devicePixelContentBoxSize } of entries) {
        if (target === this.canvas) this.#pixels = devicePixelContentBoxSize?.[0];
      }
      remeasure();
    });
    observer.observe(this.canvas, this.#countsPixels ? { box: "device-pixel-content-box" } : {});
    // A container that stops being positioned lets go of the canvas, whose size need not change.
    observer.observe(this.#container);
    this.addObserver(observer);

    const visibilityObserver = new IntersectionObserver((entries) => {
      for (const entry of entries) this.#inView = entry.isIntersecting;
      remeasure();
    });
    visibilityObserver.observe(this.canvas);
    this.addObserver(visibilityObserver);
    this.on(this.canvas, "transitionend", remeasure);

    const watchRatio = () => {
      remeasure();
      this.on(matchMedia(`(resolution:${devicePixelRatio}dppx)`), "change", watchRatio, true);
    };
    watchRatio();
    for (const type of ["resize", "orientationchange", "stagelet-refresh"]) this.on(window, type, remeasure);
    this.on(document, "visibilitychange", (driver) => {
      remeasure();
      this.fit(driver);
    });
  }

  #watchContext() {
    for (const prefix of ["webgl", ""]) {
      this.on(this.canvas, `${prefix}contextlost`, (driver, event) => {
        // That asks for a WebGL context back, but would keep a 2D one away.
        if (prefix) event.preventDefault();
        this.#lostNotice ??= showNotice(this.#box, "The graphics were interrupted. The game is paused until they are back.");
        driver.context(false);
      });
      this.on(this.canvas, `${prefix}contextrestored`, (driver) => {
        this.#lostNotice?.remove();
        this.#lostNotice = undefined;
        // Its extensions went with it. A 2D canvas answers this with null.
        this.context("webgl2");
        driver.context(true);
      });
    }
  }

  /** @param {Driver} driver */
  fit(driver) {
    if (this.#ratio === devicePixelRatio) return;
    let ratio = (this.#ratio = devicePixelRatio);
    const { canvas } = this;
    makeContainingBlock(this.#container);
    const style = getComputedStyle(canvas);
    const [width, height] = [style.width, style.height].map(parseFloat);
    if (!this.#countsPixels) {
      // Safari leaves the page's zoom out of its ratio, but it widens a thin line to one device pixel.
      canvas.style.outline = ".1px solid";
      const hairline = parseFloat(style.outlineWidth);
      canvas.style.outline = "0";
      if (hairline > 0.1) ratio = Math.max(ratio, Math.round(1000 / hairline) / 1000);
    }
    const hasSize = canvas.offsetWidth * canvas.offsetHeight > 0;
    const shown = hasSize && this.#inView && !document.hidden && style.visibility === "visible";
    if (shown) {
      const { top, right, bottom, left } = canvas.getBoundingClientRect();
      const round = (/** @type {number} */ css) => Math.round(css * ratio);
      // The observer's count is exact, unless it is out of date or the ratio is emulated. Safari has none,
      // and puts each edge on the nearest pixel.
      const count = (/** @type {number} */ css, /** @type {number} */ observed) =>
        Math.abs(observed - css * ratio) < 1 ? observed : round(css);
      const across = count(width, this.#pixels?.inlineSize ?? round(right) - round(left));
      const down = count(height, this.#pixels?.blockSize ?? round(bottom) - round(top));
      if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });

      const inset = (/** @type {string} */ side, /** @type {number} */ gap) =>
        parseFloat(style.getPropertyValue(`scroll-margin-${side}`)) - Math.max(gap, 0);
      driver.resize(
        ...[width, height, ratio, across, down],
        inset("top", top),
        inset("right", innerWidth - right),
        inset("bottom", innerHeight - bottom),
        inset("left", left),
      );
    }
    if (shown !== this.shown) driver.show((this.shown = shown));
  }
}
