// Downloads the game and starts it. Until then its container shows the progress, or what went wrong.

// Filled in by the build: the length that a server sends may be the compressed one.
const TOTAL_BYTES = 1;
const STALL_MILLIS = 5000;

// Scripts run in the page's order, so the first loader takes the first container, and so on.
const containers = /** @type {NodeListOf<Container>} */ (document.querySelectorAll(".stagelet"));
const container = [...containers].find((it) => !it.stageletModules && !it.querySelector(":scope>.stagelet-box"));
if (container) container.stageletModules = new URL("game.js", import.meta.url).href;

/** @param {string} tag */
const make = (tag, textContent = "", style = "") => Object.assign(document.createElement(tag), { textContent, style });

const notice = make("div");
const bar = Object.assign(document.createElement("progress"), { max: TOTAL_BYTES, ariaLabel: "Loading" });
const ownContain = container?.style.contain ?? "";

/** @param {(Node | string)[]} parts */
function show(...parts) {
  const isMessage = parts[0] !== bar;
  const isSized = container?.clientHeight && notice.style.position !== "static";
  notice.role = isMessage ? "alert" : null;
  notice.style.cssText =
    `position:${isSized ? "absolute" : "static"};inset:0;display:grid;place-content:safe center;justify-items:center;` +
    "gap:.75em;padding:1em;overflow:auto;overflow-wrap:anywhere;text-align:center" +
    (isMessage ? ";background:#222;color:#fff" : "");
  notice.replaceChildren(...parts);
  if (container) {
    // This holds the notice, and leaves the container's position to the page.
    container.style.contain = `${getComputedStyle(container).contain.replace("none", "")} layout`;
    container.append(notice);
  } else {
    // A program that mounts itself has no box yet, and its script's place is the best guess.
    const script = [...document.body.querySelectorAll("script")].find(({ src }) => src === import.meta.url);
    (script?.parentNode ?? document.body).insertBefore(notice, script ?? null);
  }
}

/** @param {() => unknown} onclick */
const button = (onclick, words = "Try again") => Object.assign(make("button", words, "font:inherit;padding:.5em 1em"), { onclick });

/** @param {unknown} error @param {() => unknown} retry */
function fail(error, retry) {
  show("The game could not be loaded.", button(retry), make("details", `${error}`, "font-size:.8em"));
  notice.className = "stagelet-error";
  console.error(error);
}

/** @param {string} path @param {RequestInit} options @param {(bytes: number) => void} count */
async function download(path, options, count) {
  const url = new URL(path, import.meta.url);
  const { ok, status, body } = await fetch(url, options);
  if (!ok || !body) throw new Error(`the server answered ${status} for ${url}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // With our own content type, the program compiles as it arrives from any host.
  return new Response(body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {RequestCache} cache */
async function load(cache) {
  const attempt = new AbortController();
  let [timer, hasModule] = [0, false];
  // A browser asks for a module only once, so one that has not come takes a new page.
  const retry = () => {
    attempt.abort();
    if (hasModule) load("reload");
    else location.reload();
  };
  const count = (/** @type {number} */ bytes) => {
    if (attempt.signal.aborted) return;
    bar.value += bytes;
    if (notice.firstChild !== bar) show(bar);
    clearTimeout(timer);
    timer = setTimeout(() => {
      // With everything here, it is only being compiled.
      if (!hasModule || bar.value < TOTAL_BYTES) show("The download has stalled. Check your connection.", button(retry), bar);
    }, STALL_MILLIS);
  };
  attempt.signal.onabort = () => clearTimeout(timer);
  notice.className = "";
  count((bar.value = 0));

  let game, program;
  try {
    [game, program] = await Promise.all([
      import("./game.js").then((module) => ((hasModule = true), module)),
      WebAssembly.compileStreaming(download("game_bg.wasm", { cache, signal: attempt.signal }, count)),
      // The build puts the first files of art here.
    ]);
  } catch (error) {
    if (!attempt.signal.aborted) fail(error, retry);
    return;
  } finally {
    attempt.abort();
  }

  notice.remove();
  if (container) container.style.contain = ownContain;
  await game.default({ module_or_path: program }).catch((error) => {
    // A game that panics as it starts has already said why.
    if (!(container ?? document).querySelector(".stagelet-error")) fail(error, () => location.reload());
  });
}

// Of all that we need, these came last: to Firefox and Safari, and to Chrome. A game may do without either.
if (self.OffscreenCanvas && "throwIfAborted" in AbortSignal.prototype) await load("default");
else show("This browser is too old for the game.", button(() => load("default"), "Try anyway"));
