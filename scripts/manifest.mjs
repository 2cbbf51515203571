// The custom elements manifest, from which editors complete the tags. It is made from the tables
// of docs/embedding.md, which tests/browser/authoring.test.mjs holds to the code.

/**
 * Each name in the first column of the table under a heading, with the other cells of its row.
 * @param {string} reference
 * @param {string} heading
 */
function table(reference, heading) {
  const section = reference.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/embedding.md has no heading "${heading}"`);
  return (section.match(/^\| `.*/gm) ?? []).flatMap((row) => {
    const [names, ...cells] = row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim());
    const description = cells[cells.length - 1];
    return codes(names).map((name) => ({ name, description, values: cells[0] }));
  });
}

/** @param {string} cell */
const codes = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map((match) => match[1]);

/**
 * An attribute's type, and its default where that is one value.
 * @param {string} values its cell in the table, which lists the default first
 */
function typed(values) {
  const [first, ...others] = codes(values);
  if (values === "present or absent") return { type: { text: "boolean" }, default: "false" };
  if (/^`\d+`/.test(values)) return { type: { text: "number" }, default: first };
  if (!/^(`[\w-]+`(, |$))+$/.test(values)) return { type: { text: "string" } };
  const words = [first, ...others].map((word) => `"${word}"`);
  return { type: { text: words.join(" | ") }, default: words[0] };
}

/**
 * @param {string} reference the text of docs/embedding.md
 * @param {string[]} tags
 */
export function manifest(reference, tags) {
  /** @param {string} heading */
  const named = (heading) =>
    table(reference, heading).map(({ name, description }) => ({ name, description }));
  const fields = table(reference, "Attributes").map(({ name, description, values }) => {
    const listsWords = values.includes("any of");
    return {
      name,
      description: listsWords ? `${description}: ${values}` : description,
      ...typed(values),
    };
  });
  const members = named("Methods").map(({ name, description }) =>
    name.endsWith(")")
      ? { kind: "method", name: name.split("(")[0], description }
      : { kind: "field", name, description, readonly: true },
  );
  const element = {
    kind: "class",
    customElement: true,
    attributes: fields.map((field) => ({ ...field, fieldName: field.name })),
    members: [...fields.map((field) => ({ kind: "field", ...field })), ...members],
    events: named("Events").map((event) => ({ ...event, type: { text: "CustomEvent" } })),
    slots: named("Slots"),
    cssProperties: named("Custom properties"),
    cssParts: named("Parts"),
  };
  const declarations = tags.map((tagName) => {
    const name = tagName.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    return { name, tagName, ...element };
  });
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const module = { kind: "javascript-module", path: "lib/elements.js", declarations, exports };
  return { schemaVersion: "2.1.0", modules: [module] };
}
