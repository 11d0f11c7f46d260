// The editor's own categories, written as an outline.

import { el } from "/shared/dom.js";
import { post } from "./api.js";
import { change } from "./changes.js";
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
let loaded = { outline: "" }; // the overview that the text started from

function isChanged() {
  return text.value !== loaded.outline;
}

addEventListener("beforeunload", (event) => isChanged() && event.preventDefault());

function load() {
  loaded = store.overview;
  text.value = loaded.outline;
  showState();
}

function showState() {
  save.disabled = discard.disabled = !isChanged();
}

async function saveOutline() {
  let steps;
  const workOut = async () => (steps = await post("outline", { text: text.value, ...loaded.outlined }));
  if ((await change(say("done.categories"), workOut)) || steps?.length === 0) load();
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
