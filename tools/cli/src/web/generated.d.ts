// What start.js uses of the module that it is put in.
declare let wasm: WebAssembly.Exports | undefined;
declare function __wbg_get_imports(): WebAssembly.Imports;
declare function __wbg_finalize_init(instance: WebAssembly.Instance, module: WebAssembly.Module): WebAssembly.Exports;
