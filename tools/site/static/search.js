// Searches the manual's sections, the examples and the reference's items.
import MiniSearch from "./minisearch.js";

/** @typedef {{ address: string, title: string, place: string, text: string, code?: string }} Entry */

const ROOT = new URL("..", import.meta.url);
const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 150;

/** @param {string} tag @param {(Node | string)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** The text around the first term, with each one marked. @param {string} text @param {string[]} terms */
function excerpt(text, terms) {
  const pattern = new RegExp(`(${terms.map((term) => term.replace(/[^\p{L}\p{N}]/gu, ".")).join("|")})`, "iu");
  const start = text.lastIndexOf(" ", text.search(pattern) - 40) + 1;
  const shown = `${start ? "…" : ""}${text.slice(start, start + EXCERPT_LENGTH)}${start + EXCERPT_LENGTH < text.length ? "…" : ""}`;
  return shown.split(pattern).map((part, index) => (index % 2 ? element("mark", part) : part));
}

/** @param {Entry} entry @param {string[]} terms */
function result({ address, title, place, text }, terms) {
  const link = element("a", element("strong", title), element("small", place), element("span", ...excerpt(text, terms)));
  link.setAttribute("href", new URL(address, ROOT).href);
  return element("li", link);
}

/** Methods are only in rustdoc's own search. @param {string} query */
function inReference(query) {
  const address = `reference/stagelet/index.html?search=${encodeURIComponent(query)}`;
  return result({ address, title: `Look for “${query}” in the reference`, place: "methods and fields too", text: "" }, []);
}

async function load() {
  const response = await fetch(new URL("search.json", import.meta.url));
  /** @type {Entry[]} */
  const entries = await response.json();
  const boost = { title: 3, text: 1, code: 0.3 };
  const index = new MiniSearch({ fields: Object.keys(boost), searchOptions: { boost, prefix: true, fuzzy: 0.1, combineWith: "AND" } });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  return (/** @type {string} */ query) => index.search(query).slice(0, MOST_RESULTS).map(({ id, terms }) => result(entries[id], terms));
}

/** @param {HTMLDialogElement} dialog */
export async function start(dialog) {
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const [status, list] = ["[role=status]", "ol"].map((selector) => /** @type {HTMLElement} */ (dialog.querySelector(selector)));
  const find = await load().catch((error) => void (status.textContent = `The search could not be loaded: ${error}`));
  if (!find) return;

  const show = () => {
    const query = input.value.trim();
    const found = find(query);
    status.textContent = query && !found.length ? "Nothing in the manual has all of those words." : "";
    list.replaceChildren(...found, ...(query ? [inReference(query)] : []));
  };
  show();
  input.addEventListener("input", show);
  dialog.addEventListener("submit", () => list.querySelector("a")?.click());
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus();
  });
}
