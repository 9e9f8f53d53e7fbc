// Stands in for lit-html when the guide is written as plain HTML: a template becomes text.

export const nothing = "";

const ATTRIBUTE = /\s([@.?]?)([\w-]+)=$/;

class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {TemplateStringsArray} parts @param {unknown[]} values */
export function html(parts, ...values) {
  const filled = values.map((value, place) => {
    const [, binding, name] = parts[place].match(ATTRIBUTE) ?? [];
    if (binding) throw new Error(`A plain page cannot bind ${binding}${name}.`);
    return parts[place] + (name ? `"${textOf(value)}"` : textOf(value));
  });
  return new Markup(filled.join("") + parts.at(-1));
}

export { html as svg };

export function render() {
  throw new Error("A plain page has no document to draw in.");
}

/** @param {unknown} value @returns {string} */
function textOf(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(textOf).join("");
  return String(value ?? "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
