// The interface's words, numbers and dates in the reader's language.

import { data } from "./data.js";
import { settings } from "./settings.js";

const NUMBERS = new Intl.NumberFormat("en"); // Japanese groups digits in the same way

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

export function directoryTitle() {
  return data.title || t("directory");
}

// Reasons are stored in English, and translated clause by clause. "{}" in a pattern stands for a name or a number.
export function reasonClauses(reason) {
  const patterns = Object.entries(data.reasonWording[language()] ?? {});
  return reason.split("; ").map((clause) => {
    for (const [english, translation] of patterns) {
      if (clause === english) return translation;
      const [before, after] = english.split("{}");
      if (after === undefined || !clause.startsWith(before) || !clause.endsWith(after)) continue;
      return translation.split("{}").join(clause.slice(before.length, clause.length - after.length));
    }
    return clause;
  });
}
