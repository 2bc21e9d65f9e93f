import js from "@eslint/js";
import globals from "globals";

const KEPT_GLOBALS = ["console", "document", "fetch", "location", "performance", "self", "top", "window"];
const isRenamed = (name) => /^[a-z]+$/.test(name) && !KEPT_GLOBALS.includes(name);

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // These run in Node, and hand functions to the browser.
  { files: ["backend-web/check/browser/**/*.js", "benches/web/rig/drive.js", "demos/sound-src/*.js", "tests/host/*/*.js", "tests/shaping/*.js", "tools/site/*.js", "tools/site/check/*.js"], languageOptions: { globals: globals.node } },
  { files: ["backend-web/check/browser/**/*.js"], languageOptions: { globals: { check: "readonly", spy: "readonly" } } },
  { files: ["tools/cli/src/web/start.js"], languageOptions: { globals: { wasm: "readonly", __wbg_finalize_init: "readonly", __wbg_get_imports: "readonly" } } },
  // tools/cli/src/web/locals.rs takes any other word in lower case for a local, and renames it.
  {
    files: ["backend-web/js/host.js", "backend-web/js/input.js", "tools/cli/src/web/load.js"],
    rules: { "no-restricted-globals": ["error", ...Object.keys(globals.browser).filter(isRenamed)] },
  },
];
