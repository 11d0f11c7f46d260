// The reader's language and theme. A browser that refuses storage keeps them for this visit.

const STORAGE_KEY = "mokuji";

function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? {};
  } catch {
    return {};
  }
}

export const settings = storedSettings();

export function choose(name, value) {
  settings[name] = value;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(settings));
  } catch {
    // kept in memory
  }
}
