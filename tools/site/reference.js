// The reference: rustdoc's pages, and one that lists the crates.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLES, HOME, REFERENCE, relative } from "./addresses.js";
import { html } from "./html.js";
import { layout } from "./layout.js";

const CRATE_IN_SIDEBAR = '<div class="sidebar-crate">';
const IMPLEMENTORS = /<script src="[./]*((?:trait|type)\.impl\/[^"]*)"[^>]*><\/script>/g;
const ITEM = /<a href="([^"#]*\b(?:constant|enum|fn|macro|static|struct|trait|type)\.\w+\.html)">/g;

function withWayBack(page, address) {
  const links = html`<p style="margin: 12px 0 0 24px"><a href="${relative(address, HOME)}">Home</a> ·
    <a href="${relative(address, EXAMPLES)}">Examples</a> · <a href="${relative(address, REFERENCE)}">Crates</a></p>`;
  return page.replace(CRATE_IN_SIDEBAR, `${links}$&`);
}

/** rustdoc asks for the list of a trait's implementors in other crates, even where it wrote none. */
const withoutMissingScripts = (page, folder) => page.replace(IMPLEMENTORS, (tag, path) => (existsSync(join(folder, path)) ? tag : ""));

/** The address and content of each file that rustdoc wrote in `folder`. */
export function* rustdocFiles(folder) {
  for (const path of readdirSync(folder, { recursive: true })) {
    const [file, address] = [join(folder, path), `reference/${path}`];
    if (path === ".lock" || !statSync(file).isFile()) continue;
    const content = readFileSync(file);
    yield [address, path.endsWith(".html") ? withWayBack(withoutMissingScripts(`${content}`, folder), address) : content];
  }
}

function documentedCrates(folder) {
  const { packages } = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { maxBuffer: 1 << 24 }));
  return packages
    .map(({ name, description }) => ({ name, description, library: name.replaceAll("-", "_") }))
    .filter(({ library }) => existsSync(join(folder, library, "all.html")))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

function searchEntries(folder, { name, library }) {
  return [...readFileSync(join(folder, library, "all.html"), "utf8").matchAll(ITEM)].map(([, path]) => {
    const [kind, title] = path.split("/").at(-1).split(".");
    return { address: `reference/${library}/${path}`, title, place: `${kind} in ${name}`, text: "" };
  });
}

export function referencePage(site, folder) {
  const crates = documentedCrates(folder);
  site.searchable.push(...crates.flatMap((crate) => searchEntries(folder, crate)));
  const card = ({ name, library, description }) => html`<li><a href="${library}/index.html"><strong>${name}</strong><span>${description}</span></a></li>`;
  const body = html`<main id="site:main" class="prose wide">
    <h1>Reference</h1>
    <p>Every type and function, by crate. A game needs <code>stagelet</code> and one backend.</p>
    <ul class="cards crates">${crates.map(card)}</ul>
  </main>`;
  return layout(site, { address: REFERENCE, title: "Reference", part: "Reference", kind: "reference", body });
}
