// Fetches and decodes a game's sounds, for sound.js to play. It is documented in src/sound.rs.

/**
 * @typedef {{ bytes: Uint8Array, encoding: string, rate: number, channels: number, frames: number }} Samples
 * @typedef {{ refresh(): void }} Voice
 * @typedef {import("./host.js").Host & { loadedSounds?: Map<number, Samples> }} Host
 */

/** Filled in by the build. @type {Record<string, import("./files.js").Listed[]>} */
const SOUND_FILES = {};

// These are in seconds.
/** The samples of a longer sound are dropped when no voice has them. */
const LONG = 10;
/** A longer file is streamed, which leaves a gap in a loop. Decoded, this much stereo takes 42 MB. */
const STREAMED = 120;
const RETRY_AFTER = 5;

/** @type {Map<string, Promise<Uint8Array>>} */
const downloads = new Map();
/** @type {Map<number, Clip>} */
const bakedClips = new Map();
/** @type {WeakMap<Samples, Clip>} */
const loadedClips = new WeakMap();

const wait = (/** @type {number} */ seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** One that fails is forgotten, so that it can be tried again. @param {string} key */
function download(key, /** @type {RequestCache} */ cache = "default") {
  const receive = async () => {
    const address = new URL(`../../../${SOUND_FILES[key][0].path}`, import.meta.url);
    const response = await fetch(address, { cache, priority: "low" });
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1b3), 0x84222325);
    if (hash >>> 0 !== SOUND_FILES[key][0].checksum) throw new Error(`${address} is damaged`);
    return bytes;
  };
  const bytes = downloads.get(key) ?? receive();
  downloads.set(key, bytes);
  bytes.catch(() => downloads.delete(key));
  return bytes;
}

/** For `load.js`: gets the small sounds, once the first frame has had the connection to itself. */
export async function prefetch() {
  await wait(0.5);
  for (const [key, [{ above }]] of Object.entries(SOUND_FILES)) if (above !== null) download(key);
}

export class Clip {
  #samples;
  /** Its samples, or the file to stream. @type {AudioBuffer | Blob | undefined} */
  buffer;
  /** @type {Set<Voice>} */
  #voices = new Set();
  #isBusy = false;
  #hasReported = false;
  isUndecodable = false;

  /** @param {Samples} samples */
  constructor(samples) {
    this.#samples = samples;
    this.duration = samples.frames / samples.rate;
  }

  /** Has the voice refreshed once the buffer is ready. @param {Voice} voice */
  hold(voice) {
    this.#voices.add(voice);
    if (!this.buffer && !this.#isBusy && !this.isUndecodable) this.#prepare();
  }

  /** @param {Voice} voice */
  release(voice) {
    this.#voices.delete(voice);
    if (!this.#voices.size && this.duration > LONG) this.buffer = undefined;
  }

  async #prepare() {
    this.#isBusy = true;
    const samples = this.#samples.encoding === "Fetched" ? await this.#fetch() : this.#samples;
    try {
      const isStreamed = this.duration > STREAMED && samples?.encoding === "File";
      const buffer = samples && (isStreamed ? new Blob([samples.bytes.slice()]) : await decode(samples));
      if (this.#voices.size || this.duration <= LONG) this.buffer = buffer;
    } catch (error) {
      this.fail(error);
    }
    this.#isBusy = false;
    for (const voice of this.#voices) voice.refresh();
  }

  /** @param {unknown} error */
  fail(error) {
    this.isUndecodable = true;
    this.#report(error);
  }

  /** Tries for as long as a voice is waiting. @returns {Promise<Samples | undefined>} */
  async #fetch() {
    const key = new TextDecoder().decode(this.#samples.bytes);
    for (let failures = 0; this.#voices.size; failures++) {
      try {
        const bytes = await download(key, failures ? "reload" : "default");
        return { ...this.#samples, bytes, encoding: SOUND_FILES[key][0].path.endsWith(".pcm") ? "Pcm16" : "File" };
      } catch (error) {
        this.#report(error);
      }
      await wait(RETRY_AFTER);
      for (const voice of this.#voices) voice.refresh();
    }
  }

  /** @param {unknown} error */
  #report(error) {
    if (!this.#hasReported) console.warn(`The game goes on without a sound: ${error}`);
    this.#hasReported = true;
  }
}

/** It keeps the sound's own rate, since resampling it whole would put a seam in a loop. @param {Samples} samples */
function decode({ bytes, encoding, rate, channels, frames }) {
  if (encoding !== "Pcm16") return new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: frames, sampleRate: rate, numberOfChannels: channels });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = Math.min(frames, Math.floor(bytes.length / (2 * channels)));
  for (let channel = 0; channel < channels; channel++) {
    const out = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; frame++) out[frame] = view.getInt16(2 * (frame * channels + channel), true) / 32768;
  }
  return buffer;
}

/** @param {number} address */
export function clipAt(address) {
  return bakedClips.get(address);
}

/**
 * @param {number} address @param {Uint8Array} bytes @param {string} encoding
 * @param {number} rate @param {number} channels @param {number} frames
 */
export function makeClip(address, bytes, encoding, rate, channels, frames) {
  const clip = new Clip({ bytes: bytes.slice(), encoding, rate, channels, frames });
  bakedClips.set(address, clip);
  return clip;
}

/** Its memory goes once the loader has dropped the samples and its voices have ended. @param {Host} host @param {number} file */
export function loadedClip(host, file) {
  const samples = host.loadedSounds?.get(file);
  if (samples && !loadedClips.has(samples)) loadedClips.set(samples, new Clip(samples));
  return samples && loadedClips.get(samples);
}
