// The examples, as the tables of the gallery's README list them.
import { readFileSync } from "node:fs";
import { links, readSections, rows } from "./markdown.js";
import { resolve } from "./repository.js";

export const GALLERY = "demos/gallery/README.md";

/** A row has a name that links to the source, what it shows, and perhaps a picture. */
function readExample([first, shows, third]) {
  const [{ text: name, href }] = links(first);
  const source = resolve(GALLERY, href).path;
  const [, crate, folder] = source.split("/");
  const picture = third?.children.find(({ type }) => type === "image")?.attrGet("src");
  const isProgram = crate !== "gallery";
  const isCargoExample = folder === "examples";
  return {
    name,
    title: name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " "),
    address: `examples/${name}.html`,
    shows,
    source,
    crate,
    isProgram,
    picture: picture && resolve(GALLERY, picture).path,
    isOnTheWeb: !isCargoExample && readFileSync(`demos/${crate}/Cargo.toml`, "utf8").includes("stagelet-web"),
    command: `cargo run --release -p ${crate}${isProgram ? "" : isCargoExample ? ` --example ${name}` : ` -- ${name}`}`,
  };
}

/** The README's sections, each with its examples as `pages`. */
export const sections = readSections(GALLERY).map((section) => ({ ...section, pages: rows(section.body).map(readExample) }));

export const groups = sections.filter(({ pages }) => pages.length);

export const examples = groups.flatMap(({ pages }) => pages);

/** The packages to build for the web. */
export const crates = [...new Set(examples.filter((example) => example.isOnTheWeb).map((example) => example.crate))];
