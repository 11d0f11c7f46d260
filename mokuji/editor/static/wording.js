// The interface's words, in the reader's language.

export const language = localStorage.getItem("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en");

const words = await (await fetch(`/wording/${language}`)).json();

// say("done.renamed", {label}) fills in {label}. Wording with a plural is [one, many], chosen by {count}.
export function say(name, values = {}) {
  let text = name.split(".").reduce((table, key) => table[key], words);
  if (Array.isArray(text)) text = text[values.count === 1 ? 0 : 1];
  return text.replace(/\{(\w+)\}/g, (_, key) => values[key].toLocaleString(language));
}

export function switchLanguage() {
  localStorage.setItem("language", language === "ja" ? "en" : "ja");
  location.reload();
}
