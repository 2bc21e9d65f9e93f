// build.js FOLDER RUSTDOC PROGRAMS PICTURES: writes the site, from the repository and from the folders of what
// scripts/site has built. It runs in the repository's root.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Addresses, EXAMPLES, HOME, REFERENCE } from "./addresses.js";
import { examplePage, hasTestPicture, indexPage, testPicture } from "./examples.js";
import { GALLERY, crates, examples } from "./gallery.js";
import { homePage } from "./home.js";
import { manualPage, readContents } from "./manual.js";
import { writeSite } from "./output.js";
import { referencePage, rustdocFiles } from "./reference.js";
import { filesIn, isFile, isText } from "./repository.js";
import { filePage, folderPage } from "./source.js";

const [out, rustdoc, programs, pictures] = process.argv.slice(2);
const addresses = new Addresses([["README.md", HOME], [GALLERY, EXAMPLES], ...examples.map(({ source, address }) => [source, address])]);
const site = { addresses, manual: readContents(addresses), searchable: [] };
const files = new Map(rustdocFiles(rustdoc));

function copyFolder(folder, address) {
  for (const path of readdirSync(folder, { recursive: true })) {
    if (!path.startsWith(".") && statSync(join(folder, path)).isFile()) files.set(`${address}/${path}`, readFileSync(join(folder, path)));
  }
}

function contentOf(path, address) {
  if (!isFile(path)) return folderPage(site, path, address);
  if (path.endsWith(".md")) return manualPage(site, path, address);
  return isText(path) ? filePage(site, path, address) : readFileSync(path);
}

files.set(HOME, homePage(site));
files.set(EXAMPLES, indexPage(site));
files.set(REFERENCE, referencePage(site, rustdoc));
for (const example of examples) files.set(example.address, examplePage(site, example));
for (const example of examples.filter(hasTestPicture)) files.set(testPicture(example), readFileSync(join(pictures, `${example.name}.png`)));
for (const crate of crates) copyFolder(join(programs, crate), `play/${crate}`);

for (const path of filesIn("docs").filter((path) => path.endsWith(".md"))) addresses.of(path);
// This also visits what its own pages link to, since a map's iterator sees additions.
for (const [path, address] of addresses.linked) files.set(address, contentOf(path, address));

copyFolder("tools/site/static", "static");
files.set("static/minisearch.js", readFileSync("node_modules/minisearch/dist/es/index.js", "utf8").replace(/^\/\/# sourceMappingURL.*/m, ""));
files.set("static/minisearch-licence.txt", readFileSync("node_modules/minisearch/LICENSE.txt"));
files.set("static/search.json", JSON.stringify(site.searchable));
// GitHub Pages would otherwise leave out the files whose names start with an underscore.
files.set(".nojekyll", "");
writeSite(out, files);
