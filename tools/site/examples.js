// The gallery's pages: one with a card for each example, and one for each, where it runs beside its source.
import { EXAMPLES, relative } from "./addresses.js";
import { GALLERY, examples, groups, sections } from "./gallery.js";
import { highlight } from "./highlight.js";
import { html } from "./html.js";
import { contents, layout, neighbours } from "./layout.js";
import { capitalised } from "./manual.js";
import { blocks, isTable, plainText, render } from "./markdown.js";
import { filesIn } from "./repository.js";
import { sourceOf } from "./source.js";

const summary = (example) => capitalised(plainText([example.shows]));

/** The gallery's tests take the pictures that its README doesn't give. */
export const hasTestPicture = (example) => !example.picture && example.isOnTheWeb && !example.isProgram;
export const testPicture = (example) => `examples/${example.name}.png`;

function picture(site, example, address) {
  const file = hasTestPicture(example) ? testPicture(example) : example.picture && site.addresses.of(example.picture);
  return file && html`<img src="${relative(address, file)}" alt="" loading="lazy">`;
}

export function cards(site, shown, address) {
  const card = (example) => html`<li data-example="${example.name}"><a href="${relative(address, example.address)}">
    ${picture(site, example, address) || html`<code>${example.source.split("/").at(-1)}</code>`}
    <strong>${example.title}</strong><span>${summary(example)}</span>
  </a></li>`;
  return html`<ul class="cards">${shown.map(card)}</ul>`;
}

/** The example, running. The short ones are one program, which starts the one that its container names. */
export function player(example, address) {
  // Scaled by whole pixels, it would leave most of its frame empty.
  const scaling = example.name === "platformer" && html` data-scale-mode="showAll"`;
  const container = example.isProgram ? html`<div class="stagelet" data-orientation="auto"${scaling}></div>` : html`<div id="${example.name}"></div>`;
  return html`<div class="screen" data-example="${example.name}">${container}
    <script type="module" src="${relative(address, `play/${example.crate}/load.js`)}"></script>
    <noscript>This example needs JavaScript.</noscript>
  </div>`;
}

export function indexPage(site) {
  const rewrite = site.addresses.rewriter(GALLERY, EXAMPLES);
  const section = ({ heading, body, pages }) => [
    render(heading, rewrite),
    blocks(body).map((block) => (isTable(block) ? cards(site, pages, EXAMPLES) : render(block, rewrite))),
  ];
  const body = html`<main id="site:main" class="prose wide">${sections.map(section)}</main>`;
  return layout(site, { address: EXAMPLES, title: "Examples", part: "Examples", kind: "gallery", body });
}

/** The rest of the example's code. */
function otherFiles({ crate, source, isProgram, isOnTheWeb }) {
  if (!isProgram && !isOnTheWeb) return [];
  const isAnExample = (path) => examples.some((other) => other.source === path);
  return filesIn(`demos/${crate}/src`).filter((path) => path !== source && !isAnExample(path));
}

export function examplePage(site, example) {
  const { name, title, address, crate, isOnTheWeb, isProgram } = example;
  const others = otherFiles(example);
  const fileLink = (path) => html`<li><a href="${relative(address, site.addresses.of(path))}">${path.split("/src/")[1]}</a></li>`;
  const wholeWindow = relative(address, `play/${crate}/index.html`) + (isProgram ? "" : `?${name}`);
  const still = picture(site, example, address);
  site.searchable.push({ address, title, place: "Examples", text: summary(example) });
  const body = html`<div class="columns">
    <nav class="sidebar" aria-label="Examples">${contents(groups, address)}</nav>
    <main id="site:main">
      <header>
        <h1>${title}</h1>
        <p>${render([example.shows], site.addresses.rewriter(GALLERY, address))}</p>
      </header>
      <div class="running">
        ${isOnTheWeb ? player(example, address) : still && html`<div class="screen" data-example="${name}">${still}</div>`}
        <p>${isOnTheWeb ? html`<a href="${wholeWindow}">Fill the window</a>, or run it on your desktop:` : "This one is not built for the web. Run it on your desktop:"}</p>
        <div class="code"><pre><code>${highlight(example.command, "sh")}</code></pre></div>
        ${others.length && html`<ul class="other-files" aria-label="Its other files">${others.map(fileLink)}</ul>`}
      </div>
      ${sourceOf(example.source)}
      ${neighbours(groups, address)}
    </main>
  </div>`;
  return layout(site, { address, title, description: summary(example), part: "Examples", kind: "example", body });
}
