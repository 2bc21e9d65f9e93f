// Firefox, through Puppeteer and WebDriver BiDi. It needs an X server for WebGL.
import puppeteer from "puppeteer-core";
import { PATIENCE } from "../tab.js";
import { startProxy } from "./proxy.js";
import { SessionTab } from "./tab.js";

export const CANNOT = {
  "Firefox's driver can't set the safe area": ["the safe area comes from CSS"],
  "the driver's fingers never scroll a page": ["a page that grows long"],
  "Firefox's driver has one keyboard layout": ["a shortcut goes by its letter"],
  "the driver has one tab": ["the demo opens what its first release stored"],
};

/** Puppeteer's profile turns off updates, telemetry and the like. Any call that is left ends at the proxy. */
const preferences = ({ port }) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "webgl.force-enabled": true,
  "dom.w3c_touch_events.enabled": 1,
  // These only save the processor's time.
  "javascript.options.wasm_optimizingjit": false,
  "browser.sessionhistory.max_total_viewers": 0,
  "dom.ipc.processPrelaunch.enabled": false,
});

export async function launch(executablePath, site, results) {
  const proxy = await startProxy(site);
  const browser = await puppeteer.launch({
    ...{ browser: "firefox", executablePath, headless: false, extraPrefsFirefox: preferences(proxy) },
    ...{ networkEnabled: false, timeout: PATIENCE, protocolTimeout: 3 * PATIENCE },
  });
  console.error(await browser.version());
  // The first tab leaves the focus in the address bar.
  const page = await browser.newPage();
  const { mouse, keyboard, touchscreen } = page;
  const keyOf = (name) => (name === "Space" ? " " : name);

  const session = {
    goto: (address) => page.goto(address, { timeout: PATIENCE }),
    evaluate: (expression) => page.evaluate(expression),
    // `page.setViewport` also sets the orientation, by a command that Firefox 140 lacks.
    resize: (width, height, devicePixelRatio) =>
      page.mainFrame().browsingContext.setViewport({ viewport: { width, height }, devicePixelRatio }),
    capture: () => page.screenshot({ encoding: "base64", captureBeyondViewport: false }),
    release: () => mouse.reset(),
    mouse: {
      move: (x, y) => mouse.move(x, y),
      down: (options) => mouse.down(options),
      up: (options) => mouse.up(options),
      click: (x, y, options) => mouse.click(x, y, options),
      wheel: (deltaX, deltaY) => mouse.wheel({ deltaX, deltaY }),
    },
    keyboard: { down: (key) => keyboard.down(keyOf(key)), up: (key) => keyboard.up(keyOf(key)) },
    async touch(tab, x, y) {
      await tab.run(() => addEventListener("pointerdown", (event) => (window.lastPress = event), { once: true, capture: true }));
      const finger = await touchscreen.touchStart(x, y);
      // The driver can't cancel a touch. The game must take no notice of the lift that follows.
      const cancel = async () => {
        tab.notes.add("a script sends the pointercancel");
        await tab.run(() => void window.lastPress.target.dispatchEvent(new PointerEvent("pointercancel", window.lastPress)));
        await finger.end();
      };
      return { end: () => finger.end(), cancel };
    },
  };
  return {
    address: proxy.address,
    openTab: () => SessionTab.open(session, proxy, results),
    close: () => browser.close().finally(proxy.close),
  };
}
