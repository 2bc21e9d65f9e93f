// follow-tutorial.js PAGE LINE GAME: edits the game as the page asks, to the end of the section
// that has that line. Prints the files that it has changed.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import process from "node:process";
import { code } from "./markdown.js";

const [page, line, game] = process.argv.slice(2);
const text = readFileSync(page, "utf8");
const reached = text.split("\n").slice(0, line).filter((line) => line.startsWith("## ")).length;
const sections = text.split(/^## /m).slice(0, reached + 1);
process.chdir(game);

/** The blocks of the last section that has such Rust, since each replaces those before. */
function latest(isWanted) {
  const blocks = (section) => [...code(section)].filter(({ language, body }) => language === "rust" && isWanted(body));
  return sections.map(blocks).findLast((found) => found.length)?.map(({ body }) => body).join("\n");
}

function replace(file, contents) {
  if (readFileSync(file, "utf8") === contents) return;
  writeFileSync(file, contents);
  console.log(file);
}

const rules = latest((block) => !block.includes("#[test]"));
if (rules) {
  for (const file of ["src/hud.rs", "src/scenery.rs"]) rmSync(file, { force: true });
  const old = readFileSync("src/lib.rs", "utf8").replace(/^mod \w+;\n/gm, "");
  const [, top, bottom] = /^([^]*?pub mod art \{[^]*?\n\}\n)[^]*(#\[cfg\(target_os = "android"\)\][^]*)$/.exec(old);
  replace("src/lib.rs", [top, rules, bottom].join("\n"));
}
const tests = latest((block) => block.includes("#[test]"));
if (tests) replace("tests/play.rs", tests);
