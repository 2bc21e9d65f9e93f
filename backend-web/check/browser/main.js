// Run by scripts/platforms/web. One process, so that all the tests share one browser.
import "./every-browser.js";
import "./loading.js";
import "./mounting.js";
import "./placement.js";
import "./accessibility.js";
import "./typing.js";
import "./controls.js";
import "./gamepads.js";
import "./life.js";
import "./renderers.js";
import "./caches.js";
import "./effects.js";
import "./article.js";
import "./art.js";
