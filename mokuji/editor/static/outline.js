// Categories as an outline: a line each, indented under their parent, with any words after "=".

export function outlineOf({ label, words, children }, depth = 0) {
  const line = "  ".repeat(depth) + label + (words.length ? ` = ${words.join(", ")}` : "");
  return [line, ...children.map((child) => outlineOf(child, depth + 1))].join("\n");
}

// Any indentation will do, as will bullets, so that a list can be pasted from a document or a spreadsheet.
export function readOutline(text) {
  const open = [{ indent: -1, children: [] }];
  for (const line of text.split("\n")) {
    const [, margin, label, words = ""] = line.match(/^(\s*)(?:[-*+]\s+|[・•]\s*)?(.*?)\s*(?:[=＝](.*))?$/s);
    if (!label) continue;
    const indent = margin.replace(/\t/g, "    ").replace(/\u3000/g, "  ").length;
    while (open.at(-1).indent >= indent) open.pop();
    const category = { indent, label, words: words.split(/[,、，]/).map((word) => word.trim()).filter(Boolean), children: [] };
    open.at(-1).children.push(category);
    open.push(category);
  }
  return open[0].children;
}

// The shortest way to write it in the edits file.
export function itemOf({ label, words, children }) {
  const categories = children.map(itemOf);
  if (words.length) return { label, words: words.join(", "), ...(children.length > 0 && { categories }) };
  return children.length ? { [label]: categories } : label;
}
