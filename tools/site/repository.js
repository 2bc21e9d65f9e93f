// The files that the site may show: those that git has or would add. Paths start at the repository's root.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { encoding: "utf8" });
const files = new Set(listed.split("\0").filter(existsSync).sort());

export const isFile = (path) => files.has(path);

/** At any depth. */
export const filesIn = (folder) => [...files].filter((path) => path.startsWith(`${folder}/`));

/** Whether it can be shown as source, which a picture is not. */
export const isText = (path) => !path.endsWith(".svg") && !readFileSync(path).includes(0);

export const isExternal = (href) => /^([a-z][a-z0-9+.-]*:|\/\/)/i.test(href);

/** The `path` and `fragment` that a link in the file `from` names. It fails if there is nothing there. */
export function resolve(from, href) {
  const [, file, fragment] = /^([^#]*)(.*)$/.exec(href);
  const path = file ? posix.join(posix.dirname(from), decodeURIComponent(file)).replace(/\/$/, "") : from;
  if (!isFile(path) && !filesIn(path).length) throw new Error(`${from} links to ${href}, which is not in the repository`);
  return { path, fragment };
}
