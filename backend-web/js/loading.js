// Fetches the files that a game loads by name. A name is only ever looked up in the manifest that
// `cargo stagelet web` writes, and never becomes part of an address.

/**
 * @typedef {object} Part A file on the server.
 * @property {string} name What it is called in the game's folder.
 * @property {string} path From the manifest's folder.
 * @property {number} length
 * @property {number} checksum The low 32 bits of its FNV-1a.
 *
 * @typedef {object} Variant What the manifest has for one density of a name.
 * @property {number} density
 * @property {[name: string, cause: string]} [failure] What was wrong with it when it was packaged.
 * @property {(Part & { width: number, height: number, density: number })[]} pages
 * @property {Part} [data] Its bytes, or an atlas's index.
 * @property {{ encoding: string, rate: number, channels: number, frames: number }} [sound]
 *
 * @typedef {{ width: number, height: number, density: number, bytes: Uint8ClampedArray }} Page
 * @typedef {{ pages: Page[], bytes?: Uint8Array, sound?: Variant["sound"] }} Contents
 * @typedef {{ file: number } & ({ progress: number } | { name: string, cause: string, status: number } | Contents)} Answer
 */

const MANIFEST = "stagelet-assets.json";
const LONGEST_MANIFEST = 64 << 20;
const STALL_MILLIS = 20_000;
/** Fewer than a browser's connections to a host, or one that waited for its turn would seem to have stalled. */
const MOST_AT_ONCE = 4;

/** Its `cause` is the name of a `LoadError`. */
class Failure {
  /** @param {string} name @param {string} cause */
  constructor(name, cause, status = 0) {
    this.name = name;
    this.cause = cause;
    this.status = status;
  }
}

/**
 * @param {Omit<Part, "checksum">} part Its length is the most that is taken.
 * @param {RequestCache} cache @param {AbortSignal} signal @param {(bytes: number) => void} count
 */
async function download({ name, path, length }, cache, signal, count) {
  signal.throwIfAborted();
  const attempt = new AbortController();
  const cancel = () => attempt.abort();
  signal.addEventListener("abort", cancel);
  let [timer, received] = [0, 0];
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(new Failure(name, "Stalled")), STALL_MILLIS);
  };
  try {
    watch();
    const { ok, status, body } = await fetch(new URL(`../../../${path}`, import.meta.url), { cache, signal: attempt.signal });
    if (!ok) throw new Failure(name, status === 404 ? "NotFound" : "Refused", status);
    const chunks = [];
    for (let reader = body?.getReader(), chunk; (chunk = (await reader?.read())?.value); watch()) {
      if ((received += chunk.length) > length) throw new Failure(name, "WrongFile");
      chunks.push(chunk);
      count(chunk.length);
    }
    const bytes = new Uint8Array(received);
    chunks.reduce((start, chunk) => (bytes.set(chunk, start), start + chunk.length), 0);
    return bytes;
  } catch (error) {
    throw [attempt.signal.reason, error].find((it) => it instanceof Failure) ?? new Failure(name, "Disconnected");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    cancel();
  }
}

/** @param {Uint8Array<ArrayBuffer>} file @param {Variant["pages"][number]} page @returns {Promise<Page>} */
async function decode(file, { name, width, height, density }) {
  const bitmap = await createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" }).catch(() => undefined);
  const canvas = new OffscreenCanvas(width, height);
  try {
    if (bitmap?.width !== width || bitmap.height !== height) throw new Failure(name, "Damaged");
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Failure(name, "NoRoom");
    context.drawImage(bitmap, 0, 0);
    return { width, height, density, bytes: context.getImageData(0, 0, width, height).data };
  } finally {
    // The collector doesn't know how much these hold.
    bitmap?.close();
    canvas.width = 0;
  }
}

/** Documented in src/loading.rs. */
class Loader {
  #host;
  #life = new AbortController();
  /** @type {Promise<Map<string, Variant[]>> | undefined} */
  #manifest;
  /** @type {Map<number, AbortController>} */
  #underWay = new Map();
  /** @type {(() => Promise<void>)[]} */
  #waiting = [];
  #running = 0;
  /** The latest for each file, since frames may be far apart. @type {Map<number, Answer>} */
  #answers = new Map();
  /** Paths for which the browser may have cached the wrong thing. @type {Set<string>} */
  #suspects = new Set();
  /** By file, for `clips.js`. */
  #sounds = new Map();

  /** @param {import("./host.js").Host} host */
  constructor(host) {
    this.#host = Object.assign(host, { loadedSounds: this.#sounds });
    host.addObserver({ disconnect: () => [this.#life, ...this.#underWay.values()].forEach((it) => it.abort()) });
  }

  /** @param {number} file @param {string} name @param {number} density */
  fetch(file, name, density) {
    const attempt = new AbortController();
    this.#underWay.set(file, attempt);
    const answer = (/** @type {Answer} */ it) => {
      if (attempt.signal.aborted) return;
      if ("pages" in it && it.sound) this.#sounds.set(file, { ...it.sound, bytes: it.bytes });
      this.#answers.set(file, it);
      this.#host.wake(0);
    };
    // Files that are asked for together share one try at the manifest.
    const manifest = (this.#manifest ??= this.#fetchManifest());
    this.#waiting.push(async () => {
      try {
        const listed = await manifest;
        const variants = listed.get(name.normalize()) ?? [];
        const variant = variants.find((it) => it.density >= density * 0.999) ?? variants.at(-1);
        if (!variant) {
          // No request is made, so the browser would log nothing.
          const namesake = [...listed.keys()].find((it) => it.toLowerCase() === name.toLowerCase());
          const hint = namesake ? `case counts, and the file is "${namesake}"` : "it was not in assets/ at the build";
          console.warn(`could not load ${name}: not found (${hint})`);
          throw new Failure(name, "NotFound");
        }
        answer({ file, ...(await this.#read(variant, attempt.signal, (progress) => answer({ file, progress }))) });
      } catch (error) {
        if (attempt.signal.aborted) return;
        // The game may have been published again, with other names for its files.
        if (this.#manifest === manifest) this.#manifest = undefined;
        answer({ file, ...(error instanceof Failure ? error : new Failure(name, "NoRoom")) });
      } finally {
        this.#underWay.delete(file);
      }
    });
    if (this.#running < MOST_AT_ONCE) this.#work();
  }

  /** @param {number} file */
  release(file) {
    this.#underWay.get(file)?.abort();
    this.#answers.delete(file);
    this.#sounds.delete(file);
  }

  next() {
    const [answer] = this.#answers.values();
    this.#answers.delete(answer?.file);
    return answer;
  }

  async #work() {
    this.#running++;
    for (let job; (job = this.#waiting.shift()); ) await job();
    this.#running--;
  }

  #fetchManifest() {
    const part = { name: MANIFEST, path: MANIFEST, length: LONGEST_MANIFEST };
    const manifest = download(part, "no-cache", this.#life.signal, () => {}).then((bytes) => {
      try {
        return /** @type {Map<string, Variant[]>} */ (new Map(JSON.parse(new TextDecoder().decode(bytes))));
      } catch {
        throw new Failure(MANIFEST, "WrongFile");
      }
    });
    // Each file reports its failure, but may not yet be waiting for it.
    manifest.catch(() => {});
    return manifest;
  }

  /** @param {Variant} variant @param {AbortSignal} signal @param {(progress: number) => void} report */
  async #read({ failure, pages, data, sound }, signal, report) {
    if (failure) throw new Failure(...failure);
    const total = pages.reduce((sum, page) => sum + page.length, data?.length ?? 0);
    let received = 0;
    const get = async (/** @type {Part} */ part) => {
      const cache = this.#suspects.has(part.path) ? "reload" : "default";
      this.#suspects.add(part.path);
      const bytes = await download(part, cache, signal, (count) => report((received += count) / total));
      // So only a picture whose header was checked as it was packaged is ever decoded.
      let hash = 0x84222325;
      for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ bytes[index], 0x1b3);
      if (hash >>> 0 !== part.checksum) throw new Failure(part.name, "WrongFile");
      this.#suspects.delete(part.path);
      return bytes;
    };
    const decoded = [];
    for (const page of pages) decoded.push(await decode(await get(page), page));
    return { pages: decoded, bytes: data && (await get(data)), sound };
  }
}

/** @type {WeakMap<object, Loader>} */
const loaders = new WeakMap();

/** @param {import("./host.js").Host} host */
export function loaderOf(host) {
  const loader = loaders.get(host) ?? new Loader(host);
  loaders.set(host, loader);
  return loader;
}
