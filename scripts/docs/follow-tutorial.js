// follow-tutorial.js PAGE LINE PROJECT: edits the project as the page asks, to the end of the section
// that has that line. Prints the files that it has changed.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import process from "node:process";
import { code } from "./markdown.js";

const [page, line, project] = process.argv.slice(2);
const text = readFileSync(page, "utf8");
const reached = text.split("\n").slice(0, line).filter((line) => line.startsWith("## ")).length;
const sections = text.split(/^## /m).slice(0, reached + 1);
process.chdir(project);

const blocks = sections.flatMap((section) => [...code(section)]).filter(({ language }) => language === "rust").map(({ body }) => body);
const isTest = (block) => block.includes("#[test]");
const isFirmware = (block) => block.includes("player.");

/** A block with imports starts its file afresh, and those after it add to it. */
function latest(wanted) {
  return wanted.slice(wanted.findLastIndex((block) => block.startsWith("use "))).join("\n");
}

function replace(file, contents) {
  if (readFileSync(file, "utf8") === contents) return;
  writeFileSync(file, contents);
  console.log(file);
}

const library = latest(blocks.filter((block) => !isTest(block) && !isFirmware(block)));
if (library) {
  for (const file of ["src/hud.rs", "src/scenery.rs"]) rmSync(file, { force: true });
  const old = readFileSync("src/lib.rs", "utf8").replace(/^mod \w+;\n/gm, "");
  const [top] = /^[^]*?pub mod art \{[^]*?\n\}\n|^[^]*?#!\[no_std\]\n/.exec(old);
  const bottom = old.slice(old.indexOf('#[cfg(target_os = "android")]'));
  replace("src/lib.rs", [top, library, bottom].join("\n"));
}

const tests = latest(blocks.filter(isTest));
if (tests) replace(existsSync("tests/play.rs") ? "tests/play.rs" : "tests/screens.rs", tests);

for (const lines of blocks.filter(isFirmware)) {
  const file = "firmware/src/main.rs";
  const old = readFileSync(file, "utf8");
  const [frame] = /^ *player\.frame\(/m.exec(old);
  if (!old.includes(lines)) replace(file, old.replace(frame, lines + frame));
}
