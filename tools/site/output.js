// The folder that a build writes. It lists what the build put there, so that the next one deletes nothing else.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const LIST = ".stagelet-site.json";

/** Fails if the folder has anything but an earlier site and hidden files, such as `.git`. */
export function checkRoom(folder) {
  if (!existsSync(folder) || existsSync(join(folder, LIST))) return;
  if (readdirSync(folder).some((name) => !name.startsWith("."))) throw new Error(`${folder} is not empty, and is not a site that was built before`);
}

/** `files` maps addresses to contents. */
export function writeSite(folder, files) {
  checkRoom(folder);
  const list = join(folder, LIST);
  const earlier = new Set(existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : []);
  mkdirSync(folder, { recursive: true });
  for (const address of readdirSync(folder, { recursive: true })) {
    if (earlier.has(address)) rmSync(join(folder, address));
  }
  writeFileSync(list, JSON.stringify([...files.keys()]));
  for (const [address, content] of files) {
    mkdirSync(dirname(join(folder, address)), { recursive: true });
    writeFileSync(join(folder, address), Buffer.isBuffer(content) ? content : String(content));
  }
}
