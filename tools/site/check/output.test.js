import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { writeSite } from "../output.js";

function newFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const shown = (folder) => readdirSync(folder).filter((name) => !name.startsWith(".")).sort();

test("a folder of someone's files is refused", (context) => {
  const folder = newFolder(context);
  writeFileSync(join(folder, "notes.txt"), "");
  assert.throws(() => writeSite(folder, new Map([["index.html", ""]])), /is not empty/);
  assert.deepEqual(readdirSync(folder), ["notes.txt"]);
});

test("building again deletes the old pages, and keeps what someone has added", (context) => {
  const folder = newFolder(context);
  writeSite(folder, new Map([["old.html", ""]]));
  writeFileSync(join(folder, "CNAME"), "");
  writeSite(folder, new Map([["new.html", ""]]));
  assert.deepEqual(shown(folder), ["CNAME", "new.html"]);
});
