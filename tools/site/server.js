// Serves a site to this computer.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Gives the `server` and the site's `url`, which has the path `base`. Port 0 takes any that is free. */
export async function serve(folder, port, base = "/") {
  const answer = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    answer(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}${base}` };
}
