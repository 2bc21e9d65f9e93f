// The offscreen canvases that Canvas 2D draws layers on, and their effects. Documented in
// src/canvas/surface.rs. A game without layers does not import this.

/** @typedef {import("./host.js").Host} Host */

/** A spare canvas is freed once it has been idle for between one and two of these. */
const IDLE_MILLIS = 1000;
/** Past this many spare canvases or pixels, the oldest is resized instead of another being made. */
const MOST_SPARES = 16;
const MOST_SPARE_PIXELS = 16 << 20;

/**
 * Without a GPU, a canvas blurs by three boxes of whole pixels, as SVG describes. Below this sigma that
 * is too coarse, so the blur is made of parts whose variances such boxes have exactly.
 */
const LEAST_DIRECT_SIGMA = 8;
const EXACT_VARIANCES = [103 / 6, 12, 59 / 6, 6, 4.5, 2, 7 / 6];
/** Half a pixel would make many ties, which WebKit rounds up: a picture would brighten with each copy. */
const LONGEST_SHIFT = 7 / 16;

/** @type {number | undefined} */
let excessSigma;

/** @type {WeakMap<Host, Pool>} */
const pools = new WeakMap();

/** What one game's layers share. Its canvases are elements, since an `OffscreenCanvas` can't use an SVG filter. */
class Pool {
  /** @type {{ context: CanvasRenderingContext2D, isIdle: boolean }[]} From the oldest. */
  #spares = [];
  /** @type {ColorFilter | undefined} */
  #colorFilter;
  #timer = 0;
  #hasStopped = false;

  /** @param {Host} host */
  constructor(host) {
    pools.set(host, this);
    host.addObserver(this);
  }

  /** The size is exact, since how a browser rounds can depend on it. */
  take(/** @type {number} */ width, /** @type {number} */ height) {
    const spares = this.#spares;
    let index = spares.findIndex(({ context: { canvas } }) => canvas.width === width && canvas.height === height);
    const pixels = spares.reduce((sum, { context: { canvas } }) => sum + canvas.width * canvas.height, 0);
    if (index < 0 && (spares.length >= MOST_SPARES || pixels >= MOST_SPARE_PIXELS)) index = 0;

    let context = index < 0 ? null : spares.splice(index, 1)[0].context;
    if (!context || context.isContextLost?.()) context = document.createElement("canvas").getContext("2d");
    if (!context) throw new Error("the browser has no memory for a layer");
    const { canvas } = context;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return context;
  }

  give(/** @type {CanvasRenderingContext2D} */ context) {
    if (this.#hasStopped) return free(context);
    this.#spares.push({ context, isIdle: false });
    this.#timer ||= setInterval(() => this.#freeIdle(), IDLE_MILLIS);
  }

  colorFilter() {
    return (this.#colorFilter ??= new ColorFilter());
  }

  /** The game has stopped. */
  disconnect() {
    this.#hasStopped = true;
    this.#colorFilter?.remove();
    for (const spare of this.#spares) spare.isIdle = true;
    this.#freeIdle();
  }

  #freeIdle() {
    for (const { context, isIdle } of this.#spares) if (isIdle) free(context);
    this.#spares = this.#spares.filter(({ isIdle }) => !isIdle).map(({ context }) => ({ context, isIdle: true }));
    if (this.#spares.length) return;
    clearInterval(this.#timer);
    this.#timer = 0;
  }
}

/** The garbage collector doesn't know how much memory a canvas holds, and would free it late. */
function free(/** @type {CanvasRenderingContext2D} */ { canvas }) {
  canvas.width = canvas.height = 0;
}

/** How much more than it is asked the browser blurs. Firefox 140 takes the next wider boxes, which are 0.35 apart. */
function measureExcessSigma() {
  const context = Object.assign(document.createElement("canvas"), { width: 16, height: 16 }).getContext("2d");
  if (!context) return 0;
  context.filter = `blur(${Math.SQRT2}px)`;
  context.fillRect(0, 0, 8, 16);
  // The second pixel past the edge should have an alpha of 37. The wider boxes give it 50.
  const alpha = context.getImageData(9, 8, 1, 1).data[3];
  free(context);
  return Math.abs(alpha - 50) <= 6 ? 0.35 : 0;
}

/** An SVG filter with one `feColorMatrix`. */
class ColorFilter {
  #svg = svgElement("svg", { "aria-hidden": "true" });
  #matrix = svgElement("feColorMatrix", { "color-interpolation-filters": "sRGB" });
  // Other programs on the page have their own copy of this module, so a counter would not do.
  #id = `stagelet-${Math.random().toString(36).slice(2)}`;

  constructor() {
    this.#svg.appendChild(svgElement("filter", { id: this.#id })).append(this.#matrix);
    // Browsers ignore a filter that has `display: none`.
    const style = ["all:initial", "position:fixed", "width:0", "height:0", "overflow:hidden"];
    this.#svg.style.cssText = style.map((rule) => `${rule}!important`).join(";");
  }

  /** Takes three rows of four numbers, and returns a value for a context's `filter`. */
  use(/** @type {Float32Array} */ rows) {
    const row = (/** @type {number} */ at) => `${rows.subarray(at, at + 3).join(" ")} 0 ${rows[at + 3]}`;
    this.#matrix.setAttribute("values", `${[0, 4, 8].map(row).join(" ")} 0 0 0 1 0`);
    // A canvas looks for the id in its document, and not in a shadow root that the game may be in.
    if (!this.#svg.isConnected) document.documentElement.append(this.#svg);
    return `url(#${this.#id})`;
  }

  remove() {
    this.#svg.remove();
  }
}

/** @param {string} tag @param {Record<string, string>} attributes */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export class Surface {
  #host;
  #pool;
  #left;
  #top;
  /** @type {[number, number, number, number]} The part that is in use. */
  #area = [0, 0, 0, 0];

  /** @param {Host} host @param {number} left @param {number} top @param {number} width @param {number} height */
  constructor(host, left, top, width, height) {
    this.#host = host;
    this.#pool = pools.get(host) ?? new Pool(host);
    this.#left = left;
    this.#top = top;
    this.context = this.#pool.take(width, height);
    this.context.setTransform(1, 0, 0, 1, -left, -top);
    this.canvas = this.context.canvas;
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  begin(x, y, width, height) {
    this.#area = [x, y, width, height];
    this.context.clearRect(x, y, width, height);
  }

  release() {
    this.#pool.give(this.context);
  }

  /** @param {Float32Array} rows */
  recolor(rows) {
    if ("filter" in this.context) this.#draw(this, "copy", { filter: this.#pool.colorFilter().use(rows) });
    else this.#recolorByPixel(rows);
  }

  /** @param {number} sigma */
  blur(sigma) {
    const filter = (/** @type {number} */ by) => this.#draw(this, "copy", { filter: `blur(${by}px)` });
    let variance = sigma * sigma;
    if ("filter" in this.context) {
      if (sigma >= LEAST_DIRECT_SIGMA) return filter(sigma);
      excessSigma ??= measureExcessSigma();
      for (const part of EXACT_VARIANCES) for (; variance >= part; variance -= part) filter(Math.sqrt(part) - excessSigma);
    }
    if (variance > (sigma * sigma) / 32) this.#blurByResampling(variance);
  }

  /** @param {Surface} mask @param {boolean} isInverted */
  mask(mask, isInverted) {
    this.#draw(mask, isInverted ? "destination-out" : "destination-in");
  }

  /** @param {number} x @param {number} y @param {number} sigma @param {number} strength @param {string} color @param {number} alpha */
  addShadow(x, y, sigma, strength, color, alpha) {
    const { width, height } = this.canvas;
    const [blurred, shadow] = [this.#another(width, height), this.#another(width, height)];
    blurred.#draw(this, "source-over");
    if (sigma) blurred.blur(sigma);
    for (let rest = strength; rest > 0; rest--) shadow.#draw(blurred, "lighter", { globalAlpha: Math.min(rest, 1) });
    shadow.#with("source-in", { fillStyle: color }, (context) => context.fillRect(...shadow.#area));
    this.#draw(shadow, "destination-over", { globalAlpha: alpha / 255 }, x, y);
    blurred.release();
    shadow.release();
  }

  /** For Safari, which has no `filter`. @param {Float32Array} rows */
  #recolorByPixel(rows) {
    const [x, y, width, height] = this.#area;
    if (!width || !height) return;
    const image = this.context.getImageData(x - this.#left, y - this.#top, width, height);
    const { data } = image;
    for (let at = 0; at < data.length; at += 4) {
      if (!data[at + 3]) continue;
      const red = data[at];
      const green = data[at + 1];
      const blue = data[at + 2];
      for (let row = 0; row < 12; row += 4) {
        data[at + row / 4] = rows[row] * red + rows[row + 1] * green + rows[row + 2] * blue + rows[row + 3] * 255;
      }
    }
    this.context.putImageData(image, x - this.#left, y - this.#top);
  }

  /**
   * For what is too slight for `filter`, and for Safari, which has none. A copy that is moved by `t` of a pixel is filtered with a variance of
   * `t(1 - t)`, and a few of those approach a Gaussian. A wide blur is done at half the size.
   * @param {number} variance
   */
  #blurByResampling(variance) {
    if (variance > 4) {
      const [width, height] = [this.canvas.width, this.canvas.height].map((side) => Math.ceil(side / 2));
      const half = this.#another(width, height);
      half.#with("copy", {}, (context) => context.drawImage(this.canvas, ...half.#area));
      // Halving has a variance of 1/4, and doubling one of 3/4.
      half.#blurByResampling((variance - 1) / 4);
      this.#with("copy", {}, (context) => context.drawImage(half.canvas, ...this.#area));
      return half.release();
    }
    for (let pairs = Math.ceil(variance / (2 * LONGEST_SHIFT * (1 - LONGEST_SHIFT))); pairs; pairs--) {
      // Firefox rounds down to sixteenths of a pixel, so any other shift would not be undone by its opposite.
      const shift = Math.min(Math.round(8 - 8 * Math.sqrt(Math.max(1 - (2 * variance) / pairs, 0))) / 16, LONGEST_SHIFT);
      for (const by of [shift, -shift]) this.#draw(this, "copy", {}, by, by);
      variance -= 2 * shift * (1 - shift);
    }
  }

  /** A transparent surface with the same top left corner. */
  #another(/** @type {number} */ width, /** @type {number} */ height) {
    const other = new Surface(this.#host, this.#left, this.#top, width, height);
    other.begin(this.#left, this.#top, width, height);
    return other;
  }

  /** @param {Surface} source @param {GlobalCompositeOperation} operation @param {Partial<CanvasRenderingContext2D>} state */
  #draw(source, operation, state = {}, x = 0, y = 0) {
    this.#with(operation, state, (context) => context.drawImage(source.canvas, source.#left + x, source.#top + y));
  }

  /**
   * @param {GlobalCompositeOperation} operation @param {Partial<CanvasRenderingContext2D>} state
   * @param {(context: CanvasRenderingContext2D) => void} draw
   */
  #with(operation, state, draw) {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(...this.#area);
    context.clip();
    draw(Object.assign(context, { globalCompositeOperation: operation }, state));
    context.restore();
  }
}
