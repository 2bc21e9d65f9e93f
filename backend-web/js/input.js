// Gives a player its pointers, wheel and keys, and leaves the page those that the game doesn't handle.

/** `PageScroll` of src/page_scroll.rs. The third, `Always`, is 2. */
const [AUTO, NEVER] = [0, 1];

/** Whether a page, or a part of one, that `element` moves with can scroll this way. */
function scrolls(/** @type {Element | null | undefined} */ element, /** @type {"X" | "Y"} */ axis) {
  const [overflow, size] = /** @type {const} */ ([`overflow${axis}`, axis === "X" ? "Width" : "Height"]);
  while (element) {
    /** @type {Document} */
    const page = element.ownerDocument;
    const style = getComputedStyle(element);
    const isRoot = element === page.documentElement;
    // The window takes its overflow from the root or, failing that, from the body.
    const allowed = isRoot
      ? !/hidden|clip/.test((style[overflow] === "visible" ? getComputedStyle(page.body) : style)[overflow])
      : /auto|scroll/.test(style[overflow]);
    const box = (isRoot && page.scrollingElement) || element;
    if (allowed && box[`scroll${size}`] > box[`client${size}`]) return true;
    if (element === page.fullscreenElement) break;
    element =
      isRoot || style.position === "fixed"
        ? page.defaultView?.frameElement
        : (element.parentElement ?? /** @type {ShadowRoot} */ (element.parentNode)?.host);
  }
  return false;
}

/** Whether it is one of the browser's own. Those that edit, such as Control+Z, are a page's. */
function isShortcut(/** @type {KeyboardEvent} */ { key, code, ctrlKey, altKey, metaKey, shiftKey }) {
  // A shortcut goes by its letter, wherever the layout puts that.
  const name = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  const edits = (shiftKey ? /Key[VXYZ]/ : /Key[ACVXYZ]/).test(name);
  if (metaKey) return !edits;
  // Both at once are AltGr on Windows.
  if (ctrlKey === altKey) return false;
  return !edits && (altKey ? /Key[DEF]|Digit|Home|Tab/ : /Key|Digit|Numpad[^E]|Minus|Equal|Page|Tab|F\d/).test(name);
}

/** @param {import("./host.js").Host} host @param {number} pageScroll */
export function listen(host, pageScroll) {
  /** @type {Canvas} */
  const canvas = host.canvas;
  let pageCanScroll = false;
  let focused = false;
  let chosen = host.autofocus;
  let usesKeys = chosen && matchMedia("(hover)").matches;
  let usedMove = false;
  let keepsSwipe = false;

  /**
   * @template {string} Type
   * @param {Type[]} types @param {(driver: Driver, event: EventOf<Type>) => unknown} handler
   */
  const on = (types, handler) => types.forEach((type) => host.on(canvas, type, handler));

  // A browser reads this as a finger lands, so it has to be right beforehand.
  const allowPanning = () => {
    const axes = /** @type {const} */ (["X", "Y"]).filter((axis) =>
      pageScroll === AUTO ? scrolls(canvas, axis) : pageScroll !== NEVER,
    );
    pageCanScroll = axes.length > 0;
    canvas.style.touchAction = axes.map((axis) => `pan-${axis}`).join(" ") || "none";
  };
  const observer = new ResizeObserver(allowPanning);
  for (const element of [canvas, document.documentElement, document.body]) observer.observe(element);
  host.addObserver(observer);

  /** Whether the page must not scroll. The one around a frame may be able to, unknown to us. */
  const keeps = (/** @type {boolean | undefined} */ used) => {
    allowPanning();
    return pageScroll === NEVER || (pageScroll === AUTO && (used || (!pageCanScroll && top === self)));
  };

  /** @param {Driver} driver @param {boolean} has */
  const setFocus = (driver, has) => {
    if (has === focused) return;
    host.hint(!has && usesKeys);
    driver.focus((focused = has));
  };
  // With a mirror, the focus can leave the canvas and stay in the game.
  on(["focus", "blur"], (driver, { type }) => host.mirror || setFocus(driver, type === "focus"));

  /** @param {Driver} driver @param {MouseEvent | KeyboardEvent} event */
  const tellModifiers = (driver, event) => {
    // Without the focus the game would never see them go up.
    const counts = focused || event.type === "wheel";
    driver.modifiers(counts ? +event.shiftKey | (+event.ctrlKey << 1) | (+event.altKey << 2) | (+event.metaKey << 3) : 0);
  };
  /** @param {Driver} driver @param {MouseEvent} event @returns {[number, number]} */
  const prepare = (driver, event) => {
    host.fit(driver);
    tellModifiers(driver, event);
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return [((event.clientX - x) * canvas.width) / width, ((event.clientY - y) * canvas.height) / height];
  };
  // On iOS an id may be any 32-bit integer, and the driver takes a negative one for the mouse.
  const finger = (/** @type {PointerEvent} */ event) => (event.pointerType === "mouse" ? -1 : event.pointerId & (-1 >>> 1));

  // While one button is held, others are pressed and released by moves.
  on(["pointerdown", "pointermove", "pointerup"], (driver, event) => {
    const down = (event.buttons & [1, 4, 2][event.button]) > 0;
    if (down && event.isTrusted) {
      chosen = true;
      allowPanning();
      canvas.setPointerCapture(event.pointerId);
      // To take the focus from a game would cancel the fingers that are on it.
      if (!(/** @type {Canvas | null} */ (document.activeElement)?.stageletFingers)) {
        if (!host.mirror?.isEditing) canvas.focus({ preventScroll: true });
        setFocus(driver, true);
      }
    }
    usedMove = driver.pointer(finger(event), event.button ? 0 : down ? 1 : -1, ...prepare(driver, event));
    if (event.button > 0) driver.key("Mouse" + event.button, down);
  });
  on(["contextmenu", "mousedown"], (_, event) => event.preventDefault());
  on(["pointercancel"], (driver, event) => driver.cancel(finger(event)));
  on(["pointerleave"], (driver, event) => finger(event) < 0 && driver.leave());

  // Each of these follows its pointer event. A swipe that the game has used stays the game's.
  on(["touchstart", "touchend", "touchcancel"], (_, event) => {
    canvas.stageletFingers = event.targetTouches.length;
    if (!canvas.stageletFingers) keepsSwipe = false;
  });
  on(["touchmove"], (_, event) => {
    keepsSwipe ||= pageScroll === AUTO && usedMove;
    if (keepsSwipe && event.cancelable) event.preventDefault();
  });

  on(["wheel"], (driver, event) => {
    const unit = [1, 16, canvas.offsetHeight][event.deltaMode] * devicePixelRatio;
    if (keeps(driver.wheel(...prepare(driver, event), event.deltaX * unit, event.deltaY * unit))) event.preventDefault();
  });

  /** @param {Driver} driver @param {KeyboardEvent} event */
  const pass = (driver, event) => {
    const { ctrlKey, altKey, metaKey } = event;
    // The keys of a phone's keyboard have no place.
    const code = event.code || event.key;
    const down = event.type === "keydown";
    const isModifier = /^(Shift|Control|Alt|Meta)/.test(code);
    if (down && (!host.shown || host.mirror?.keepsKey(event) || (!isModifier && isShortcut(event)))) return;
    if (!isModifier) tellModifiers(driver, event);
    const used = driver.key(code, down);
    if (!down || isModifier || used === undefined) return;
    // Someone who only tabs through the page has not been playing.
    usesKeys ||= chosen || code !== "Tab";
    // macOS never releases a key that was pressed with Meta.
    if (metaKey) driver.key(code, false);
    // Tab stays the browser's too, or the focus could never leave. A game may poll the other keys.
    if (/^(Tab|F\d)/.test(code)) return;
    if (/^(Page|Home|End)/.test(code) ? keeps(used) : used || !(ctrlKey || altKey || metaKey)) event.preventDefault();
  };
  on(["keydown", "keyup"], pass);
  host.keyboard = { setFocus, pass };
}
