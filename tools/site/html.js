// Markup in which text stays text.

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

class Markup {
  constructor(source) {
    this.source = source;
  }

  toString() {
    return this.source;
  }
}

/** Takes a string that is HTML already. */
export const trusted = (source) => new Markup(source);

function write(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(write).join("");
  return String(value || "").replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** A template that escapes its values, joins lists, and leaves out whatever is falsy. */
export const html = (parts, ...values) => trusted(String.raw({ raw: parts }, ...values.map(write)));
