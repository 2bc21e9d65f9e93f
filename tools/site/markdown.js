// Reads and renders Markdown, with GitHub's anchors.
import { readFileSync } from "node:fs";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { highlight, withoutHiddenLines } from "./highlight.js";
import { html, trusted } from "./html.js";

const markdown = new MarkdownIt({ html: true });

Object.assign(markdown.renderer.rules, {
  fence(tokens, index) {
    const { info, content } = tokens[index];
    const language = info.split(/[ ,]/)[0];
    return `${html`<div class="code"><pre><code>${highlight(language === "rust" ? withoutHiddenLines(content) : content, language)}</code></pre></div>`}`;
  },
  // A wide table scrolls by itself, so that the page doesn't.
  table_open: () => '<div class="table"><table>',
  table_close: () => "</table></div>",
  heading_close(tokens, index) {
    const { tag } = tokens[index];
    const link = html`<a class="anchor" href="#${tokens[index - 2].attrGet("id")}" aria-label="Link to this section">#</a>`;
    return `${tag === "h1" ? "" : link}</${tag}>\n`;
  },
});

/** The words of some tokens, without their blocks of code. */
export function plainText(tokens) {
  const words = (token) => {
    if (token.type === "inline") return `${plainText(token.children)} `;
    if (token.type === "softbreak") return " ";
    return ["text", "code_inline"].includes(token.type) ? token.content : "";
  };
  return tokens.map(words).join("").trim();
}

/**
 * A page's sections, each with its heading's `level`, `id` and `title`, and with the tokens of the `heading` and of the
 * `body` that follows, up to the next heading of any level.
 */
export function readSections(path) {
  const tokens = markdown.parse(readFileSync(path, "utf8"), {});
  const starts = [...tokens.keys()].filter((index) => tokens[index].type === "heading_open");
  if (starts[0] !== 0) throw new Error(`${path} must start with a heading`);
  const slugger = new Slugger();
  return starts.map((start, index) => {
    const heading = tokens.slice(start, start + 3);
    const title = plainText(heading);
    const id = slugger.slug(title);
    heading[0].attrSet("id", id);
    return { level: Number(heading[0].tag[1]), id, title, heading, body: tokens.slice(start + 3, starts[index + 1]) };
  });
}

/** Splits tokens into whole paragraphs, tables, lists and so on. */
export function blocks(tokens) {
  const found = [];
  for (const token of tokens) {
    if (token.level === 0 && token.nesting >= 0) found.push([]);
    found.at(-1).push(token);
  }
  return found;
}

export const isTable = (block) => block[0].type === "table_open";

/** The rows below the heads of the tables among these tokens. A row has an inline token for each cell. */
export function rows(tokens) {
  const found = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "tr_open" && tokens[index + 1].type === "td_open") found.push([]);
    if (token.type === "td_open") found.at(-1).push(tokens[index + 1]);
  }
  return found;
}

/** The `href` and `text` of each link in an inline token. */
export function links({ children }) {
  return children.flatMap((token, start) => {
    if (token.type !== "link_open") return [];
    const end = children.findIndex(({ type }, index) => index > start && type === "link_close");
    return { href: token.attrGet("href"), text: plainText(children.slice(start, end)) };
  });
}

/** Renders tokens, with `rewrite` applied to the address of each link and picture. */
export function render(tokens, rewrite) {
  const copy = (token) => {
    const attrs = token.attrs?.map(([name, value]) => [name, name === "href" || name === "src" ? rewrite(value) : value]);
    return Object.assign(Object.create(token), { attrs: attrs ?? null, children: token.children?.map(copy) });
  };
  return trusted(markdown.renderer.render(tokens.map(copy), markdown.options, {}));
}
