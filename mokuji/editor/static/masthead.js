// The top of the page: views, search, undo, and whether the edits are published.

import { el } from "/shared/dom.js";
import { redo, stacks, undo } from "./changes.js";
import { closer, openDialog } from "./dialogs.js";
import { redraw } from "./parts.js";
import { reviewCounts } from "./review.js";
import { go, link, route } from "./store.js";
import { language, say, switchLanguage } from "./wording.js";

const VIEWS = ["topic", "review", "rules", "categories", "history"];
const KEYS = {
  tree: ["↑ ↓ ← →", "Shift + ↑ ↓", "Shift + ← →", "Enter", "R, M, J, G, H, N, A"],
  pages: ["↑ ↓", "Space, Shift + ↑ ↓, Ctrl + A", "Enter", "K, M, C, R, U, H, P"],
  anywhere: ["T, L", "/", "Ctrl + Z, Ctrl + Shift + Z"],
};

const views = el("nav", { class: "tabs", "aria-label": say("frame.views") });
const state = el("span", { id: "state" });
const undoButton = el("button", { onclick: undo, disabled: true }, say("frame.undo"));
const redoButton = el("button", { onclick: redo, disabled: true }, say("frame.redo"));
export const search = el("input", {
  type: "search",
  placeholder: say("frame.search"),
  "aria-label": say("frame.search"),
  oninput: () => go(search.value.trim() ? "search" : "topic", search.value.trim(), { replace: route().view === "search" }),
  onkeydown: (event) => event.key === "Enter" && !event.isComposing && dispatchEvent(new Event("enterview")),
});

export function masthead() {
  const toggleTree = () => document.body.classList.toggle("tree-open");
  return [
    el("strong", { class: "brand" }, el("img", { src: "/shared/icon.svg", alt: "" }), "Mokuji"),
    views,
    el("div", { class: "find" }, el("button", { id: "tree-toggle", onclick: toggleTree }, say("frame.topics")), search),
    el("div", { class: "tools" }, undoButton, redoButton),
    el(
      "div",
      { class: "tools quiet" },
      state,
      el("a", { href: "/published/index.html", target: "_blank" }, say("frame.published")),
      el("button", { onclick: switchLanguage, lang: language === "ja" ? "en" : "ja" }, say("frame.other_language")),
      el("button", { onclick: showHelp, "aria-label": say("help.title") }, "?"),
    ),
  ];
}

export function drawMasthead() {
  const { view, of } = route();
  const current = VIEWS.includes(view) ? view : "topic";
  const waiting = Object.values(reviewCounts()).reduce((sum, count) => sum + count);
  const tab = (name) => {
    const count = name === "review" && waiting > 0 && el("span", { class: "count" }, waiting.toLocaleString());
    const onclick = () => document.body.classList.remove("tree-open");
    const attributes = { href: link(name), "aria-current": name === current && "page", "data-focus": name, onclick };
    return el("a", attributes, say(`view.${name}`), count);
  };
  redraw(views, VIEWS.map(tab));
  for (const [button, stack] of [[undoButton, stacks.undo], [redoButton, stacks.redo]]) {
    Object.assign(button, { disabled: !stack.length, title: stack.at(-1)?.message ?? "" });
  }
  if (document.activeElement !== search) search.value = view === "search" ? of : "";
}

export function showState(name) {
  state.className = name;
  state.textContent = say(`state.${name}`);
}

export function showHelp() {
  const table = ([place, keys]) => [
    el("h3", {}, say(`help.${place}`)),
    el("dl", {}, keys.map((key, n) => [el("dt", {}, key), el("dd", {}, say(`help.${place}_${n + 1}`))])),
  ];
  openDialog(say("help.title"), (close) => [
    el("p", { tabindex: -1, autofocus: true }, say("help.drag")),
    Object.entries(KEYS).map(table),
    el("footer", {}, closer(close, "frame.close")),
  ]);
}
