// Code, in colour.
import hljs from "highlight.js/lib/common";
import { html, trusted } from "./html.js";

/** `language` is a name or a file's extension. Code in one that is unknown stays plain. */
export function highlight(code, language) {
  return hljs.getLanguage(language) ? trusted(hljs.highlight(code, { language }).value) : html`${code}`;
}

/** Leaves out the lines that rustdoc hides, which are only there to make an example compile. */
export function withoutHiddenLines(rust) {
  return rust.replace(/^ *#( .*)?\n/gm, "").replace(/^( *)##/gm, "$1#");
}

/** Splits highlighted code into lines. A span that crosses lines is closed and opened again. */
function lines(markup) {
  const open = [];
  return markup.replace(/\n$/, "").split("\n").map((line) => {
    const start = open.join("");
    for (const [tag] of line.matchAll(/<\/?span[^>]*>/g)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    return trusted(start + line + "</span>".repeat(open.length));
  });
}

/** A whole file, with a link to each line. A line that wraps keeps its indent. */
export function listing(code, language) {
  const indents = code.split("\n").map((line) => line.search(/\S|$/));
  const numbered = (line, index) => {
    const number = html`<a href="#L${index + 1}" data-line="${index + 1}" tabindex="-1" aria-hidden="true"></a>`;
    return html`<span id="L${index + 1}"${indents[index] && html` style="--indent:${indents[index]}ch"`}>${number}${line}\n</span>`;
  };
  return html`<div class="code listing"><pre><code>${lines(`${highlight(code, language)}`).map(numbered)}</code></pre></div>`;
}
