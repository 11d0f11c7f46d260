// The interface's words, numbers and dates in the reader's language.

import { data } from "./data.js";
import { settings } from "./settings.js";

const NUMBERS = new Intl.NumberFormat("en"); // Japanese groups digits in the same way
const VARIABLE = /“[^”]*”|\d+(?:[.,]\d+)*/g;

export function language() {
  const wanted = [settings.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((tag) => Object.hasOwn(data.wording, tag)) ?? "en";
}

export function figure(number) {
  return NUMBERS.format(number);
}

export function t(key, values = {}) {
  const forms = data.wording[language()][key].split("|");
  return forms.at(values.n === 1 ? 0 : -1).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? figure(value) : value;
  });
}

export function dateText(time, timeStyle) {
  return time ? new Date(time).toLocaleString(language(), { dateStyle: "long", timeStyle }) : "";
}

// Reasons are stored in English, and translated clause by clause.
export function reasonClauses(reason) {
  const words = data.wording[language()];
  return (reason.match(/(?:“[^”]*”|[^;])+/g) ?? []).map((untrimmed) => {
    const clause = untrimmed.trim();
    const values = clause.match(VARIABLE) ?? [];
    const key = clause.replace(VARIABLE, (value) => (value.startsWith("“") ? "“…”" : "#"));
    if (!Object.hasOwn(words, key)) return clause;
    return words[key].replace(/\{(\d)\}/g, (_, place) => values[place - 1].replace(/^“(.*)”$/, "「$1」"));
  });
}
