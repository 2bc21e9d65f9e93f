import assert from "node:assert/strict";
import { test } from "node:test";
import { commands } from "./markdown.js";

/** These fields of each command in a page of these lines, where ' stands for a backtick. */
function found(fields, ...lines) {
  const page = lines.join("\n").replaceAll("'", "`");
  const all = [...commands(page, (text) => text.startsWith("cargo "))];
  return all.map((command) => fields.map((field) => command[field]));
}

test("every line of a shell's block, or of one with no language, is a command", () => {
  for (const language of ["sh", ""]) {
    assert.deepEqual(
      found(["line", "text", "continues"], `'''${language}`, "# a remark", "odd one  # why", "", "two \\", "lines", "'''"),
      [[3, "odd one", false], [5, "two lines", true]],
    );
  }
});

test("commands are found in prose, across its lines, and in tables", () => {
  assert.deepEqual(
    found(["line", "text"], "Use 'Stage', then 'cargo", "run'.", "", "| 'cargo [test\\|doc]' | both |"),
    [[1, "cargo run"], [4, "cargo test"], [4, "cargo doc"]],
  );
});

test("a block of Rust has no commands, but one of text may", () => {
  assert.deepEqual(
    found(["text"], "'''rust,ignore", "// 'cargo test'", "'''", "'''text", "error", "cargo run", "'''"),
    [["cargo run"]],
  );
});

test("a console's other lines are the output", () => {
  assert.deepEqual(
    found(["text", "output"], "'''console", "$ one", "a # b", "c", "$ two", "'''"),
    [["one", "a # b\nc\n"], ["two", ""]],
  );
});

test("only a mark with a reason excuses a command, and only its own", () => {
  const block = ["'''sh", "a  # not run in CI: no phone", "b  # not run in CI", "c  # needs a phone", "'''"];
  assert.deepEqual(found(["excuse"], ...block).flat(), ["no phone", "", ""]);
  const prose = ["'cargo a', then 'cargo b' (not run in", "CI: too long) and 'cargo c' (quick)"];
  assert.deepEqual(found(["excuse"], ...prose).flat(), ["", "too long", ""]);
});
