// Plays a game's sounds with Web Audio. It is documented in src/sound.rs.

/**
 * @typedef {import("./clips.js").Clip} Clip
 * @typedef {import("./host.js").Host} Host
 */

// These are in seconds.
/** How long a change of level takes. Any faster would click. */
const RAMP = 0.008;
/** A sound that has waited no longer than this is still played from its start. */
const GRACE = 0.4;

/** @type {WeakMap<Host, Speaker>} */
const speakers = new WeakMap();

/** @param {Float32Array} numbers */
function toSettings([gain, target, fade, left, right, pitch, isPaused]) {
  return { gain, target, fade, sides: [left, right], pitch, isPaused: isPaused > 0 };
}

/** @typedef {ReturnType<typeof toSettings>} Settings */

/** Plays decoded samples. */
class BufferSource {
  /** @param {AudioContext} context @param {AudioBuffer} buffer @param {Clip} clip @param {boolean} loop */
  constructor(context, buffer, { duration }, loop) {
    // Some decoders leave an encoder's padding at the end.
    this.node = new AudioBufferSourceNode(context, { buffer, loop, loopEnd: buffer.duration > duration ? duration : 0 });
    this.events = this.node;
  }

  /** @param {number} position */
  start(position) {
    this.node.start(0, position);
  }

  /** @param {number} pitch */
  setPitch(pitch) {
    this.node.playbackRate.value = pitch;
  }

  /** @param {number} seconds */
  stopAfter(seconds) {
    this.node.stop(this.node.context.currentTime + seconds);
  }
}

/** Plays a file that the browser decodes as it goes. */
class StreamSource {
  #clip;

  /** @param {AudioContext} context @param {Blob} file @param {Clip} clip @param {boolean} loop */
  constructor(context, file, clip, loop) {
    this.#clip = clip;
    this.events = Object.assign(new Audio(URL.createObjectURL(file)), { loop, preservesPitch: false });
    this.node = context.createMediaElementSource(this.events);
    this.events.addEventListener("ended", () => this.#close());
  }

  /** @param {number} position */
  start(position) {
    this.events.currentTime = position;
    this.events.play().catch((error) => {
      // That is only a stop before it began.
      if (error.name !== "AbortError") this.#clip.fail(error);
      this.stopAfter(0);
    });
  }

  /** @param {number} pitch */
  setPitch(pitch) {
    this.events.playbackRate = pitch;
  }

  /** @param {number} seconds */
  stopAfter(seconds) {
    setTimeout(() => this.events.dispatchEvent(new Event("ended")), seconds * 1000);
  }

  #close() {
    URL.revokeObjectURL(this.events.src);
    this.events.removeAttribute("src");
    this.events.load();
  }
}

/** The nodes of a voice from one start or resumption, since a source can't be paused. */
class Run {
  /** @param {AudioContext} context @param {BufferSource | StreamSource} source @param {Settings} settings */
  constructor(context, source, { sides }) {
    this.source = source;
    this.level = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    this.merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.sides = sides.map((gain) => new GainNode(context, { gain }));
    this.sides.forEach((side, index) => splitter.connect(side, index).connect(this.merger, 0, index));
    source.node.connect(this.level).connect(splitter);
    this.merger.connect(context.destination);
    source.events.addEventListener("ended", () => this.merger.disconnect());
  }

  /** Goes from the level `from` to what the settings say. @param {number} now @param {number} from @param {Settings} settings */
  steer(now, from, { gain, target, fade, sides, pitch }) {
    const level = this.level.gain.cancelScheduledValues(now).setValueAtTime(from, now);
    if (fade > RAMP) level.linearRampToValueAtTime(gain + ((target - gain) * RAMP) / fade, now + RAMP);
    level.linearRampToValueAtTime(target, now + Math.max(fade, RAMP));
    this.source.setPitch(pitch);
    this.#balance(now, sides);
  }

  /** @param {number} now */
  end(now) {
    this.source.events.onended = null;
    this.#balance(now, [0, 0]);
    this.source.stopAfter(12 * RAMP);
  }

  /** @param {number} now @param {number[]} gains */
  #balance(now, gains) {
    this.sides.forEach((side, index) => side.gain.setTargetAtTime(gains[index], now, RAMP / 4));
  }
}

/** It keeps time while it can't be heard, so that it can join where it should be. */
class Voice {
  #context;
  #clip;
  #isLooping;
  #forget;
  /** These two are as they were at `#since`. */
  #position;
  #settings;
  #since = 0;
  /** @type {Run | undefined} */
  #run;
  /** Until it is first heard or changed. */
  #isFresh = true;

  /**
   * @param {AudioContext} context @param {Clip} clip @param {number} position @param {boolean} isLooping
   * @param {Settings} settings @param {() => void} forget
   */
  constructor(context, clip, position, isLooping, settings, forget) {
    this.#context = context;
    this.#clip = clip;
    this.#isLooping = isLooping;
    this.#forget = forget;
    this.#position = position;
    this.#settings = settings;
    this.#since = this.#clock();
    clip.hold(this);
  }

  get isPaused() {
    return this.#settings.isPaused;
  }

  /** Starts, changes or silences its nodes, as the settings, the clip and the context now allow. @param {Settings} [next] */
  refresh(next) {
    const { buffer, duration } = this.#clip;
    if (!this.#isFresh || this.#clock() - this.#since > GRACE) this.#catchUp();
    const [now, from] = [this.#context.currentTime, this.#settings.gain];
    this.#settings = next ?? this.#settings;
    if (this.#clip.isUndecodable || (!this.#run && !this.#isLooping && this.#position >= duration)) return this.stop();

    if (this.isPaused || !buffer || this.#context.state !== "running") {
      this.#run?.end(now);
      this.#run = undefined;
    } else if (this.#run) {
      this.#run.steer(now, from, this.#settings);
    } else {
      const source =
        buffer instanceof Blob
          ? new StreamSource(this.#context, buffer, this.#clip, this.#isLooping)
          : new BufferSource(this.#context, buffer, this.#clip, this.#isLooping);
      this.#run = new Run(this.#context, source, this.#settings);
      // A sound keeps its own attack, but its middle has none.
      this.#run.steer(now, this.#position ? 0 : this.#settings.gain, this.#settings);
      source.events.onended = () => this.stop();
      source.start(this.#position);
    }
    if (this.#run || next) this.#isFresh = false;
    if (!this.#isFresh) this.#since = this.#clock();
  }

  stop() {
    this.#run?.end(this.#context.currentTime);
    this.#run = undefined;
    this.#clip.release(this);
    this.#forget();
  }

  /** A context's own clock stands still until it may sound. */
  #clock() {
    return this.#run ? this.#context.currentTime : performance.now() / 1000;
  }

  #catchUp() {
    const { gain, target, fade, pitch, isPaused } = this.#settings;
    const elapsed = isPaused ? 0 : this.#clock() - this.#since;
    this.#position += elapsed * pitch;
    if (this.#isLooping) this.#position = this.#position % this.#clip.duration || 0;
    this.#settings.gain = elapsed >= fade ? target : gain + ((target - gain) * elapsed) / fade;
    this.#settings.fade = Math.max(fade - elapsed, 0);
    this.#isFresh = false;
  }
}

class Speaker {
  #context = new AudioContext();
  /** @type {Map<number, Voice>} */
  #voices = new Map();
  #sleepTimer = 0;
  #isAsleep = false;

  /** @param {Host} host */
  constructor(host) {
    const life = new AbortController();
    const { signal } = life;
    // A browser lets sound start only in a gesture, and may take that back, as for a phone call.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.#resume(), { capture: true, passive: true, signal });
    }
    this.#context.addEventListener("statechange", () => this.#refreshAll(), { signal });
    const fail = () => console.warn("The sound device has failed, so the game plays on in silence.");
    this.#context.addEventListener("error", fail, { once: true, signal });
    const disconnect = () => {
      life.abort();
      for (const voice of this.#voices.values()) voice.stop();
      clearTimeout(this.#sleepTimer);
      this.#context.close();
    };
    host.addObserver({ disconnect });
    // The gesture that led to the first sound has come before the listeners.
    this.#resume();
  }

  /** @param {number} id @param {Clip} clip @param {number} position @param {boolean} isLooping @param {Float32Array} numbers */
  start(id, clip, position, isLooping, numbers) {
    // Those that can't be heard have nothing else to end them.
    if (this.#context.state !== "running") this.#refreshAll();
    const forget = () => (this.#voices.delete(id), this.#tend());
    const voice = new Voice(this.#context, clip, position, isLooping, toSettings(numbers), forget);
    this.#voices.set(id, voice);
    voice.refresh();
    this.#tend();
  }

  /** @param {number} id @param {Float32Array} numbers */
  update(id, numbers) {
    this.#voices.get(id)?.refresh(toSettings(numbers));
    this.#tend();
  }

  /** @param {number} id */
  stop(id) {
    this.#voices.get(id)?.stop();
  }

  #refreshAll() {
    for (const voice of this.#voices.values()) voice.refresh();
  }

  #resume() {
    // A finger's press doesn't count until it lifts, and asking before then is logged.
    const mayStart = navigator.userActivation?.hasBeenActive ?? true;
    if (mayStart && this.#context.state !== "running") this.#context.resume().catch(() => {});
    this.#isAsleep = false;
    this.#tend();
  }

  /** A running context keeps a phone awake, so it is suspended after a long silence. */
  #tend() {
    clearTimeout(this.#sleepTimer);
    if ([...this.#voices.values()].every((voice) => voice.isPaused)) {
      this.#sleepTimer = setTimeout(() => ((this.#isAsleep = true), this.#context.suspend()), 20_000);
    } else if (this.#isAsleep) {
      this.#resume();
    }
  }
}

/** @param {Host} host */
export function speakerOf(host) {
  if (!speakers.has(host)) speakers.set(host, new Speaker(host));
  return speakers.get(host);
}
