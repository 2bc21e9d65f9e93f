// Finds the links of a site that lead nowhere.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { Parser } from "htmlparser2";

const EXTERNAL = /^(https?:|mailto:|data:|javascript:)/;

function read(file) {
  const [ids, links] = [new Set(), new Set()];
  let redirect;
  const onattribute = (name, value) => {
    if (name === "id") ids.add(value);
    if (name === "href" || name === "src") links.add(value);
    if (name === "content") redirect ??= /^0;URL=(.*)/.exec(value)?.[1];
  };
  new Parser({ onattribute }).end(readFileSync(file, "utf8"));
  return { ids, links, redirect };
}

/** The `files` of the site in this folder, and its `pages`: by address, the `ids`, `links` and `redirect` of each. */
export function readSite(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const pages = files.filter((path) => path.endsWith(".html")).map((path) => [path, read(join(folder, path))]);
  return { files: new Set(files), pages: new Map(pages) };
}

/** Whether a link on the page at `from` reaches a file and its anchor, wherever the site is served. */
export function resolves({ files, pages }, from, link) {
  if (EXTERNAL.test(link)) return true;
  const [, path, fragment] = /^([^?#]*)[^#]*#?(.*)$/.exec(link);
  const target = path ? posix.join(posix.dirname(from), decodeURIComponent(path)) : from;
  if (path.startsWith("/") || !files.has(target)) return false;
  // rustdoc redirects from where an item is defined to where it is exported, and keeps the anchor.
  const { ids, redirect } = pages.get(target) ?? {};
  if (redirect) return resolves({ files, pages }, target, `${redirect}#${fragment}`);
  // A script of rustdoc's takes `#3-7` for a range of lines.
  const wanted = target.startsWith("reference/src/") && /^\d+-\d+$/.test(fragment) ? fragment.split("-") : [fragment];
  return !fragment || wanted.every((id) => ids?.has(id) || ids?.has(decodeURIComponent(id)));
}
