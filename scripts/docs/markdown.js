// Finds the shell commands in a page of Markdown.

const SHELLS = ["sh", "bash", "shell", "console"];
const MARK = "not run in CI: ";

/** Each fenced block and each span of inline code, in order. */
export function* code(page) {
  const pieces = /^ *(```+|~~~+)(.*)\n([^]*?)^ *\1 *$|(`+)([^]+?)\4/gm;
  for (const match of page.matchAll(pieces)) {
    const [all, fence, info, body, , span] = match;
    const line = page.slice(0, match.index).split("\n").length;
    if (fence) yield { line, language: info.split(/[ ,]/)[0], body };
    else yield { line, span, after: page.slice(match.index + all.length) };
  }
}

/**
 * Every line of a shell's block, and any other code that `isCommand`. A command that `continues`
 * is typed after the one before. `excuse` is why CI doesn't run it; `output` is what it prints.
 */
export function* commands(page, isCommand) {
  for (const piece of code(page)) {
    if (piece.span) yield* inSpan(piece, isCommand);
    else if (piece.language === "" || SHELLS.includes(piece.language)) yield* inBlock(piece, () => true);
    else if (piece.language === "text") yield* inBlock(piece, isCommand);
  }
}

function inSpan({ line, span, after }, isCommand) {
  const text = oneLine(span).replaceAll("\\|", "|");
  if (!isCommand(text)) return [];
  const remark = oneLine(/^\s\(([^)]*)\)/.exec(after)?.[1] ?? "");
  return choices(text).map((text) => ({ line, text, comment: "", excuse: excuse(remark), continues: false, output: "" }));
}

function inBlock({ line, language, body }, isCommand) {
  const found = [];
  for (const match of body.matchAll(/(?:.*\\\n)*.*\n/g)) {
    if (language === "console" && !match[0].startsWith("$ ") && found.length) {
      found.at(-1).output += match[0];
      continue;
    }
    const [, typed, comment = ""] = /^(?:\$ )?([^]*?)(?:(?:^|\s)# (.*))?\s*$/.exec(match[0]);
    const text = typed.replaceAll("\\\n", "").trim();
    if (!text || !isCommand(text)) continue;
    const at = line + body.slice(0, match.index).split("\n").length;
    found.push({ line: at, text, comment, excuse: excuse(comment), continues: found.length > 0, output: "" });
  }
  return found;
}

/** `run [a|b]` stands for `run a` and `run b`. */
function choices(text) {
  const [, start, list, end] = /^(.*)\[([\w|-]+)\](.*)$/.exec(text) ?? [];
  return list ? list.split("|").map((choice) => start + choice + end) : [text];
}

const excuse = (remark) => remark.split(MARK)[1] ?? "";
const oneLine = (text) => text.replace(/\s+/g, " ").trim();
