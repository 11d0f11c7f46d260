// The edits in the file, newest first.

import { el } from "/shared/dom.js";
import { change, removal } from "./changes.js";
import { actionButton, empty, heading } from "./parts.js";
import { itemOf, store } from "./store.js";
import { say } from "./wording.js";

export function historyView() {
  const { history, edits, file } = store.overview;
  return [
    heading(say("view.history"), say("lead.history", { file })),
    history.length ? el("ul", { class: "cards" }, history.map((each) => editCard(each))) : empty(say("empty.history")),
    edits > history.length && empty(say("lead.older", { count: edits - history.length })),
  ];
}

function plainName(name) {
  return name === "/" ? say("pick.top") : name.replace(/\s*\[#[^\]]+\]$/, "");
}

function sentence({ edit, title, others }) {
  const names = { subject: title || edit.subject, target: edit.target, source: edit.source, beside: edit.before || edit.after };
  const verb = edit.verb === "move" && names.beside ? (edit.before ? "before" : "after") : edit.verb;
  const text = say(`edit.${verb}`, Object.fromEntries(Object.entries(names).map(([part, name]) => [part, plainName(name)])));
  return others ? say("edit.with_others", { text, count: others }) : text;
}

export function editCard(record, trouble) {
  const { line, subject } = record.edit;
  const step = removal(record, itemOf(record));
  const run = () => change(say("done.removed", { what: sentence(record) }), [step]);
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("div", {}, sentence(record)),
      trouble && el("div", { class: "trouble" }, trouble),
      el("div", { class: "detail" }, el("span", {}, say("frame.line", { line })), record.title && el("span", {}, subject)),
    ),
    actionButton({ name: "remove", run }, line),
  );
}
