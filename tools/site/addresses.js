// Where each file of the repository is in the site. An address starts at the site's root.
import { posix } from "node:path";
import { isExternal, isFile, isText, resolve } from "./repository.js";

export const HOME = "index.html";
export const EXAMPLES = "examples/index.html";
export const REFERENCE = "reference/index.html";

/** The link from the page at one address to another address. */
export function relative(from, to) {
  return encodeURI(posix.relative(posix.dirname(from), to)).replace(/[?#]/g, encodeURIComponent);
}

export class Addresses {
  /** The address of each path that something links to. These need pages, which may link to more. */
  linked = new Map();
  #special;

  /** `special` has the paths that are shown by a page of another kind, and its address. */
  constructor(special) {
    this.#special = new Map(special);
  }

  of(path) {
    if (this.#special.has(path)) return this.#special.get(path);
    if (!this.linked.has(path)) this.linked.set(path, mirror(path));
    return this.linked.get(path);
  }

  /** A function that turns a link in the file `path` into one for the page at `address`. */
  rewriter(path, address) {
    return (href) => {
      if (isExternal(href)) return href;
      const target = resolve(path, href);
      return relative(address, this.of(target.path)) + target.fragment;
    };
  }
}

function mirror(path) {
  // Many hosts serve nothing whose name starts with a dot.
  const address = path.replace(/(^|\/)\./g, "$1dot-");
  if (!isFile(path)) return `${address}/index.html`;
  if (path.endsWith(".md")) return address.replace(/md$/, "html");
  return isText(path) ? `${address}.html` : address;
}
