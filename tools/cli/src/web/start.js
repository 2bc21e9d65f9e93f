// Takes the place of the end of the module that wasm-bindgen generates. It accepts the same arguments.

/** @type {Promise<WebAssembly.Exports> | undefined} */
let __wbg_init_promise;

/** @param {any} source @param {string} key */
const __wbg_option = (source, key) => (source?.constructor === Object ? source[key] : source);

/** @param {unknown} [options] */
export function initSync(options) {
  if (wasm) return wasm;
  let module = __wbg_option(options, "module");
  if (!(module instanceof WebAssembly.Module)) module = new WebAssembly.Module(module);
  return __wbg_finalize_init(new WebAssembly.Instance(module, __wbg_get_imports()), module);
}

/** @param {any} module */
async function __wbg_init_once(module) {
  module = await (module ?? new URL("game_bg.wasm", import.meta.url));
  if (typeof module === "string" || module instanceof URL || module instanceof Request) module = await fetch(module);
  if (module instanceof Response) {
    if (!module.ok) throw new Error(`the server answered ${module.status} for ${module.url}`);
    module = await module.arrayBuffer();
  }
  const compiled = module instanceof WebAssembly.Module ? module : await WebAssembly.compile(module);
  return __wbg_finalize_init(await WebAssembly.instantiate(compiled, __wbg_get_imports()), compiled);
}

/** @param {unknown} [options] */
export default async function (options) {
  if (wasm) return wasm;
  __wbg_init_promise ??= __wbg_init_once(__wbg_option(options, "module_or_path"));
  return __wbg_init_promise.finally(() => (__wbg_init_promise = undefined));
}
