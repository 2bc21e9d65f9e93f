// The pages of source files and folders, for the manual's links to them.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { relative } from "./addresses.js";
import { listing } from "./highlight.js";
import { html } from "./html.js";
import { layout, manualSidebar } from "./layout.js";
import { filesIn } from "./repository.js";

/** A file's code under its name. */
export function sourceOf(path) {
  const code = readFileSync(path, "utf8");
  const language = /^#!.*\bbash\b/.test(code) ? "bash" : extname(path).slice(1);
  return html`<figure class="source"><figcaption>${path}</figcaption>${listing(code, language)}</figure>`;
}

function page(site, path, address, content) {
  const body = html`<div class="columns">${manualSidebar(site, address)}<main id="site:main"><h1>${path.split("/").at(-1)}</h1>${content}</main></div>`;
  return layout(site, { address, title: path, part: "Manual", kind: "file", body });
}

export const filePage = (site, path, address) => page(site, path, address, sourceOf(path));

export function folderPage(site, folder, address) {
  const item = (path) => html`<li><a href="${relative(address, site.addresses.of(path))}">${path.slice(folder.length + 1)}</a></li>`;
  return page(site, folder, address, html`<p>The files in <code>${folder}</code>:</p><ul class="folder">${filesIn(folder).map(item)}</ul>`);
}
