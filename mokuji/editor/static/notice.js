// What just happened, shown briefly and read out; and what is wrong, shown until it is put right.

import { el } from "/shared/dom.js";
import { say } from "./wording.js";

let timer;

export function notify(message, { undo, failed } = {}) {
  const notice = document.getElementById("notice");
  const action = undo && el("button", { onclick: undo }, say("frame.undo"));
  notice.replaceChildren(el("div", { class: failed ? "failed" : "" }, el("span", {}, message), action));
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), failed ? 12000 : 5000);
}

export function warn(message) {
  const alert = document.getElementById("alert");
  if (alert.textContent !== message) alert.textContent = message;
  alert.hidden = !message;
}
