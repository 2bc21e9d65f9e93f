// serve.js FOLDER: serves a site until it is interrupted.
import { serve } from "./server.js";

const folder = process.argv[2];
const { url } = await serve(folder, 8080).catch(() => serve(folder, 0));
console.error(`Serving ${url} (Ctrl-C stops)`);
