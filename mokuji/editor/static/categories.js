// The editor's own categories, written as an outline.

import { el } from "/shared/dom.js";
import { change } from "./changes.js";
import { itemOf, outlineOf, readOutline } from "./outline.js";
import { actionButton, badge, heading } from "./parts.js";
import { link, store, topicById } from "./store.js";
import { say } from "./wording.js";

// One element for the life of the page, so that no redraw loses what is being typed.
const text = el("textarea", {
  rows: 16,
  spellcheck: "false",
  wrap: "off",
  placeholder: say("field.outline_example"),
  "aria-label": say("view.categories"),
  "data-focus": "outline",
  oninput: () => showState(),
  onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && saveOutline(),
});
const save = actionButton({ name: "save", primary: true, run: saveOutline });
const discard = actionButton({ name: "discard", run: load });
let loaded = []; // the top-level categories that the text started from: {outline, item}

function isChanged() {
  return text.value !== loaded.map(({ outline }) => outline).join("\n");
}

addEventListener("beforeunload", (event) => isChanged() && event.preventDefault());

function load() {
  const { categories, categoryItems } = store.overview;
  loaded = categories.map((category, index) => ({ outline: outlineOf(category), item: categoryItems[index] }));
  text.value = loaded.map(({ outline }) => outline).join("\n");
  showState();
}

function showState() {
  save.disabled = discard.disabled = !isChanged();
}

// Only what differs is rewritten, so comments stay in place and what others have added meanwhile is kept.
function steps() {
  const wanted = readOutline(text.value).map((category) => ({ outline: outlineOf(category), item: itemOf(category) }));
  const staying = new Set();
  let next = 0;
  for (const each of wanted) {
    const index = loaded.findIndex(({ outline }, n) => n >= next && outline === each.outline);
    if (index < 0) continue;
    staying.add(each).add(loaded[index]);
    next = index + 1;
  }
  const differing = (list, action) =>
    list.flatMap((each, index) => (staying.has(each) ? [] : [{ section: "categories", index, [action]: each.item }]));
  return [...differing(loaded, "remove").reverse(), ...differing(wanted, "insert")];
}

async function saveOutline() {
  if (!steps().length || (await change(say("done.categories"), steps))) load();
}

export function categoriesView() {
  if (!isChanged()) load();
  const filled = store.overview.categoryTopics.map(({ id, depth, label, took }) => {
    const count = topicById(id).total;
    return el(
      "li",
      { style: { "--level": depth } },
      el("a", { href: link("topic", id) }, label),
      badge(say("pages.count", { count }), count ? "" : "warn"),
      took.length > 0 && el("span", { class: "detail" }, `← ${took.join(", ")}`),
    );
  });
  return [
    heading(say("view.categories"), say("lead.categories")),
    el("div", { class: "columns" }, el("div", {}, text, el("div", { class: "actions" }, save, discard)), el("ul", { class: "filled" }, filled)),
  ];
}
