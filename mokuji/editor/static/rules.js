// Standing rules, which also cover pages that later crawls find.

import { el } from "/shared/dom.js";
import { Refusal, get, obstacleText } from "./api.js";
import { appending, change, removal } from "./changes.js";
import { askFor, pickTopic } from "./dialogs.js";
import { actionButton, badge, empty, heading, topicLink } from "./parts.js";
import { itemOf, store, topicById } from "./store.js";
import { say } from "./wording.js";

const VERBS = ["file", "hide", "show", "admit"];
const PREVIEWED = 4;

export function rulesView() {
  const { rules } = store.overview;
  return [
    heading(say("view.rules"), say("lead.rules")),
    el("div", { class: "actions" }, actionButton({ name: "new_rule", primary: true, run: editRule })),
    rules.length ? el("ol", { class: "cards" }, rules.map(ruleCard)) : empty(say("empty.rules")),
  ];
}

function ruleCard(rule) {
  const { verb, subject, target, index, line } = rule.edit;
  const problem = store.overview.problems.find(({ edit }) => edit.line === line && edit.subject === subject);
  const site = store.overview.sites.find(({ id }) => id === rule.siteId)?.label ?? rule.edit.site;
  const topic = rule.topic && topicById(rule.topic);
  const item = itemOf(rule);
  const lift = [{ section: "rules", index, remove: item }, { section: "rules", index: index - 1, insert: item }];
  const actions = [
    { name: "change", run: () => editRule(rule, removal(rule, item)) },
    index > 0 && { name: "up", run: () => change(say("done.rule"), lift) },
    { name: "remove", run: () => change(say("done.removed", { what: subject }), [removal(rule, item)]) },
  ];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("div", { class: "title" }, el("code", {}, subject), "→", verb === "file" ? (topic ? topicLink(topic) : target) : say(`rule.${verb}`)),
      problem && el("div", { class: "trouble" }, obstacleText(problem)),
      el("div", { class: "detail" }, site || say("field.every_site"), badge(say("rule.covers", { count: rule.pages }), rule.pages ? "" : "warn")),
    ),
    el("div", { class: "quick" }, actions.filter(Boolean).map((action) => actionButton(action, subject))),
  );
}

// How many pages the pattern covers now, and the first few.
async function preview({ subject, site }) {
  const id = store.overview.sites.find(({ url }) => url === site)?.id ?? site;
  try {
    const { total, rows } = await get("pages/pattern", { of: subject, site: id, limit: PREVIEWED });
    const sample = rows.map(({ title, path }) => el("li", {}, title, " ", el("small", {}, path)));
    return [badge(say("rule.covers", { count: total }), total ? "" : "warn"), el("ul", {}, sample)];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error.message];
  }
}

// A rule of the file with the step that takes it out, or the makings of a new one.
export async function editRule(rule = { edit: { verb: "file", subject: "" } }, replacing = null) {
  const sites = [["", say("field.every_site")], ...store.overview.sites.map(({ url, label }) => [url, label])];
  const site = store.overview.sites.find(({ id }) => id === rule.siteId)?.url ?? rule.edit.site ?? "";
  if (!sites.some(([url]) => url === site)) sites.push([site, site]);
  const answers = await askFor(say("ask.rule"), [
    { name: "subject", label: say("field.pattern"), hint: say("field.pattern_hint"), value: rule.edit.subject, placeholder: "/ir/**" },
    { name: "site", label: say("field.site"), value: site, options: sites },
    { name: "verb", label: say("field.effect"), value: rule.edit.verb, options: VERBS.map((verb) => [verb, say(`rule.${verb}`)]) },
  ], preview);
  if (!answers) return;
  const first = rule.topic && topicById(rule.topic);
  const picked = answers.verb === "file" ? await pickTopic(say("ask.rule_topic", answers), { creatable: true, first }) : { edits: [] };
  if (!picked) return;
  const insert = { [answers.verb]: answers.subject, ...(answers.site && { site: answers.site }), ...(picked.topic && { under: picked.topic.name }) };
  const replaced = replacing ? [replacing] : [];
  change(say("done.rule"), [...appending(picked.edits), ...replaced, { section: "rules", index: rule.edit.index ?? -1, insert }]);
}
