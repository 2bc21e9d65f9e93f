// The first page: the README, with two programs running beside its first paragraph.
import { EXAMPLES, HOME } from "./addresses.js";
import { cards, player } from "./examples.js";
import { examples } from "./gallery.js";
import { html } from "./html.js";
import { layout } from "./layout.js";
import { searchEntries, tokensOf } from "./manual.js";
import { blocks, plainText, readSections, render } from "./markdown.js";

const FEATURED = ["platformer", "effects", "fireworks", "dialog", "gauge", "swarm", "masks", "bezier"];

function named(name) {
  const example = examples.find((example) => example.name === name);
  if (!example) throw new Error(`the first page shows the example ${name}, which the gallery's README doesn't list`);
  return example;
}

function device(kind, name, caption) {
  const example = named(name);
  return html`<figure class="${kind}">${player(example, HOME)}<figcaption><a href="${example.address}">${caption}</a></figcaption></figure>`;
}

export function homePage(site) {
  const [first, ...rest] = readSections("README.md");
  const [lead, ...introduction] = blocks(first.body);
  const rewrite = site.addresses.rewriter("README.md", HOME);
  site.searchable.push(...searchEntries([first, ...rest], HOME));
  const body = html`<main id="site:main">
    <div class="hero">
      <div>
        ${render([...first.heading, ...lead], rewrite)}
        <p class="actions"><a href="${site.manual[0].pages[0].address}">Get started</a><a href="${EXAMPLES}">See the examples</a></p>
      </div>
      <div class="devices">${device("phone", "pond", "A game: tap Play")}${device("panel", "dashboard", "An e-bike's panel")}</div>
    </div>
    <div class="wide">${cards(site, FEATURED.map(named), HOME)}<p><a href="${EXAMPLES}">All ${examples.length} examples, with their source</a></p></div>
    <div class="prose">${render([...introduction.flat(), ...tokensOf(rest)], rewrite)}</div>
  </main>`;
  const description = plainText(lead);
  return layout(site, { address: HOME, title: `${first.title}: ${description.split(". ")[0]}`, description, kind: "home", body });
}
