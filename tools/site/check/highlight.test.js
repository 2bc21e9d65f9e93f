import assert from "node:assert/strict";
import { test } from "node:test";
import { highlight, listing, withoutHiddenLines } from "../highlight.js";

test("lines that rustdoc hides are left out, and attributes stay", () => {
  assert.equal(withoutHiddenLines("# use a;\n#[test]\n    # b\n#\n## c\n"), "#[test]\n# c\n");
});

test("code stays text, in a language that is known or not", () => {
  assert.equal(`${highlight("<b>&", "ftl")}`, "&lt;b&gt;&amp;");
  assert.equal(`${highlight("// <b>", "rs")}`, '<span class="hljs-comment">// &lt;b&gt;</span>');
});

test("a comment of two lines has its colour on both", () => {
  const lines = `${listing("/* a\nb */\n", "rs")}`.match(/<span class="hljs-comment">[^<]*<\/span>/g);
  assert.deepEqual(lines, ['<span class="hljs-comment">/* a</span>', '<span class="hljs-comment">b */</span>']);
});
