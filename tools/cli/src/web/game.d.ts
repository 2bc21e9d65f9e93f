// What load.js uses of the module that wasm-bindgen generates.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
