// What every page has: the bar at the top, the search, and perhaps a list of pages at the side.
import { EXAMPLES, HOME, REFERENCE, relative } from "./addresses.js";
import { html } from "./html.js";

const icon = (path) => html`<svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true"><path d="${path}" /></svg>`;
const LENS = icon("M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5");
const BARS = icon("M4 6h16M4 12h16M4 18h16");

/** `groups` have a `title` and `pages`, and those a `title` and an `address`. The open page is marked. */
export function contents(groups, address) {
  const item = (page) => html`<li><a href="${relative(address, page.address)}"${page.address === address && html` aria-current="page"`}>${page.title}</a></li>`;
  return groups.map(({ title, pages }) => html`<h2>${title}</h2><ul>${pages.map(item)}</ul>`);
}

/** The list of the manual's pages, which a button opens on a narrow screen. */
export function manualSidebar(site, address) {
  return html`<button class="menu" popovertarget="site:contents">${BARS} Contents</button>
    <nav class="sidebar" id="site:contents" aria-label="Manual" popover>${contents(site.manual, address)}</nav>`;
}

/** Links to the pages before and after this one, if it is in the `groups`. */
export function neighbours(groups, address) {
  const pages = groups.flatMap((group) => group.pages);
  const index = pages.findIndex((page) => page.address === address);
  const link = (page, rel, label) => page && html`<a rel="${rel}" href="${relative(address, page.address)}"><small>${label}</small>${page.title}</a>`;
  return index >= 0 && html`<nav class="neighbours" aria-label="Neighbouring pages">${link(pages[index - 1], "prev", "Previous")}${link(pages[index + 1], "next", "Next")}</nav>`;
}

/** A whole page. `part` is the name in the bar to mark, and `kind` is the body's class. */
export function layout(site, { address, title, description, part, kind, body }) {
  const to = (target) => relative(address, target);
  const parts = Object.entries({ Manual: site.manual[0].pages[0].address, Examples: EXAMPLES, Reference: REFERENCE });
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="theme-color" content="#14142b">
  <title>${address === HOME ? title : `${title} · Stagelet`}</title>
  ${description && html`<meta name="description" content="${description}">`}
  <link rel="icon" href="${to("static/logo.svg")}">
  <link rel="stylesheet" href="${to("static/site.css")}">
  <script type="module" src="${to("static/site.js")}"></script>
</head>
<body class="${kind}">
  <a class="skip" href="#site:main">Skip to the content</a>
  <header class="bar">
    <a class="brand" href="${to(HOME)}" aria-label="Stagelet"><img src="${to("static/logo.svg")}" alt="" width="30" height="30"><span>Stagelet</span></a>
    <nav aria-label="Site">${parts.map(([name, target]) => html`<a href="${to(target)}"${name === part && html` aria-current="true"`}>${name}</a>`)}</nav>
    <button class="find" aria-label="Search">${LENS}<span>Search</span><kbd>/</kbd></button>
  </header>
  ${body}
  <footer>Stagelet is under the <a href="${to(site.addresses.of("LICENSE-MIT"))}">MIT</a> or
    <a href="${to(site.addresses.of("LICENSE-APACHE"))}">Apache-2.0</a> licence, at your choice.</footer>
  <dialog class="search" aria-label="Search">
    <form method="dialog">${LENS}<input type="search" aria-label="Search" placeholder="Search the manual, examples and types" autocomplete="off" autocapitalize="off"><button type="button">Close</button></form>
    <p role="status"></p>
    <ol></ol>
  </dialog>
</body>
</html>
`;
}
