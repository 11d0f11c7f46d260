// Questions to the editor: a small form, or a choice of topic.

import { el } from "/shared/dom.js";
import { fold, searchTerms } from "/shared/fold.js";
import { pathText, store, topTopic, topicById } from "./store.js";
import { say } from "./wording.js";

const MOST_CHOICES = 200;

let lastPicked; // an id; pages are often filed in runs

// `content` is given the function that closes the dialog with an answer. Escape answers undefined.
export function openDialog(title, content) {
  return new Promise((resolve) => {
    const close = (answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    const dialog = el(
      "dialog",
      { "aria-labelledby": "dialog-title", oncancel: () => close() },
      el("h2", { id: "dialog-title" }, title),
      content(close),
    );
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector("input")?.select();
  });
}

export function closer(close, word = "frame.cancel") {
  return el("button", { type: "button", onclick: () => close() }, say(word));
}

// Each field is {name, label, hint} with `options` or the attributes of an input. Resolves to the values by name.
// `preview` gives what to show of the values while they are typed.
export function askFor(title, fields, preview) {
  return openDialog(title, (close) => {
    const values = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]));
    const onsubmit = (event) => {
      event.preventDefault();
      close(values());
    };
    const shown = preview && el("div", { class: "preview", "aria-live": "polite" });
    let latest;
    const oninput = async () => {
      const own = (latest = preview?.(values()));
      const content = await own;
      if (content && own === latest) shown.replaceChildren(...content);
    };
    const confirm = el("button", { class: "primary" }, say("frame.ok"));
    const form = el("form", { onsubmit, oninput }, fields.map(field), shown, el("footer", {}, closer(close), confirm));
    oninput();
    return form;
  });
}

function field({ label, hint, options, ...attributes }) {
  const choices = options?.map(([value, text]) => el("option", { value, selected: value === attributes.value }, text));
  const control = options
    ? el("select", { name: attributes.name }, choices)
    : el("input", { required: true, autocomplete: "off", ...attributes });
  return [el("label", {}, el("span", {}, label), control), hint && el("small", {}, hint)];
}

export async function askText(title, label, value = "") {
  const text = (await askFor(title, [{ name: "text", label, value }]))?.text;
  return text !== value && text;
}

// Resolves to {topic, edits}, where the edits create the topic if the editor asked for a new one.
export async function pickTopic(title, { allowed = (topic) => topic.id, creatable = false, first = topicById(lastPicked) } = {}) {
  const topics = [...store.topics.values()].filter((topic) => (topic.id || !topTopic().id) && allowed(topic));
  const choices = topics.map((topic) => ({ topic, edits: [], text: pathText(topic) || say("pick.top") }));
  for (const choice of choices) Object.assign(choice, { path: fold(choice.text), label: fold(choice.topic.label) });
  const narrow = (query) => {
    const [terms, whole] = [searchTerms(query.replace(/\s[/／>]\s/g, " ")), fold(query)];
    const rank = ({ topic, label }) => (whole ? -(label === whole) - label.includes(whole) : -(topic === first));
    const found = choices.filter(({ path }) => terms.every((term) => path.includes(term)));
    const shown = found.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_CHOICES);
    if (!creatable || !whole || shown[0]?.label === whole) return shown;
    // "Parent / Label" offers a new topic inside that parent.
    const [, above = "", inner] = query.trim().match(/^(?:(.+?)\s*(?:\s[/／>]\s|›)\s*)?([^›]+)$/s) ?? [];
    const parent = above && choices.find(({ path, label }) => [path, label].includes(fold(above)))?.topic;
    const label = parent ? inner : query.trim();
    const text = say("pick.create", { label: parent ? `${pathText(parent)} › ${label}` : label });
    return [...shown, { ...newTopic(label, parent || topTopic()), text }];
  };
  const picked = await openDialog(title, (close) => [combobox(narrow, close), el("footer", {}, closer(close))]);
  lastPicked = picked?.topic.id ?? lastPicked;
  return picked;
}

export function newTopic(label, parent) {
  const id = `e${crypto.randomUUID().slice(0, 8)}`;
  const name = `${label} [#${id}]`;
  return { topic: { id, label, name }, edits: [{ create: name, ...(parent !== topTopic() && { under: parent.name }) }] };
}

function combobox(narrow, choose) {
  let [shown, active] = [[], 0];
  const list = el("ul", { id: "choices", role: "listbox", "aria-label": say("frame.topics"), tabindex: -1 });
  const activate = (index) => {
    active = Math.max(0, Math.min(index, shown.length - 1));
    [...list.children].forEach((option, n) => option.setAttribute("aria-selected", n === active));
    input.setAttribute("aria-activedescendant", `choice-${active}`);
    list.children[active]?.scrollIntoView({ block: "nearest" });
  };
  const option = (choice, n) => {
    const attributes = { id: `choice-${n}`, role: "option", onclick: () => choose(choice) };
    return el("li", attributes, choice.text, choice.topic.concealed && el("small", {}, say("badge.hidden")));
  };
  const oninput = () => {
    shown = narrow(input.value);
    list.replaceChildren(...shown.map(option));
    activate(0);
  };
  const onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (event.isComposing || event.keyCode === 229 || step === undefined) return; // the input method's own keys
    event.preventDefault();
    if (step) activate(active + step);
    else if (shown[active]) choose(shown[active]);
  };
  const roles = { role: "combobox", "aria-controls": "choices", "aria-expanded": "true", "aria-label": say("pick.filter") };
  const input = el("input", { ...roles, placeholder: say("pick.filter"), autocomplete: "off", oninput, onkeydown });
  oninput();
  return [input, list];
}
