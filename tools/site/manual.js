// The pages that are written in Markdown.
import { html } from "./html.js";
import { layout, manualSidebar, neighbours } from "./layout.js";
import { blocks, links, plainText, readSections, render, rows } from "./markdown.js";
import { isExternal, resolve } from "./repository.js";

const README = "README.md";

export const capitalised = (text) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase());

/** The pages that the README's section "Manual" lists in tables, in a group for each of its headings. */
export function readContents(addresses) {
  const sections = readSections(README);
  const start = sections.findIndex(({ title }) => title === "Manual");
  const end = sections.findIndex(({ level }, index) => index > start && level <= sections[start]?.level);
  const seen = new Set();
  const page = ({ href, text }) => {
    const address = !isExternal(href) && addresses.of(resolve(README, href).path);
    if (!address || seen.has(address)) return [];
    seen.add(address);
    return { address, title: text.startsWith("cargo ") ? text : capitalised(text) };
  };
  const groups = (start < 0 ? [] : sections.slice(start, end < 0 ? undefined : end))
    .map(({ title, body }) => ({ title, pages: rows(body).flat().flatMap(links).flatMap(page) }))
    .filter(({ pages }) => pages.length);
  if (!groups.length) throw new Error(`${README} needs a section "Manual", with a table of links to its pages`);
  return groups;
}

export const tokensOf = (sections) => sections.flatMap(({ heading, body }) => [...heading, ...body]);

/** What the search knows of a page: an entry for each section. */
export function searchEntries(sections, address) {
  return sections.map(({ id, title, body }, index) => ({
    address: index ? `${address}#${id}` : address,
    title,
    place: index ? sections[0].title : "Manual",
    text: plainText(body),
    code: body.filter(({ type }) => type === "fence").map(({ content }) => content).join(" "),
  }));
}

export function manualPage(site, path, address) {
  const sections = readSections(path);
  const outline = sections.filter(({ level }) => level === 2 || level === 3);
  site.searchable.push(...searchEntries(sections, address));
  const body = html`<div class="columns">
    ${manualSidebar(site, address)}
    <main id="site:main" class="prose">
      ${render(tokensOf(sections), site.addresses.rewriter(path, address))}
      ${neighbours(site.manual, address)}
    </main>
    ${outline.length > 1 && html`<nav class="outline" aria-label="On this page"><h2>On this page</h2>
      <ul>${outline.map(({ level, id, title }) => html`<li class="level-${level}"><a href="#${id}">${title}</a></li>`)}</ul></nav>`}
  </div>`;
  const description = plainText(blocks(sections[0].body).find(([{ type }]) => type === "paragraph_open") ?? []);
  return layout(site, { address, title: sections[0].title, description, part: "Manual", kind: "manual", body });
}
