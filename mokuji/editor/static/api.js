// Requests to the editor's server.

import { say } from "./wording.js";

export class Refusal extends Error {}

export function obstacleText({ obstacle, name }) {
  return say(`obstacle.${obstacle}`, { name });
}

function explain({ error, conflict }) {
  if (!conflict) return error;
  if (!conflict.obstacle) return say("refused.changed");
  return conflict.own ? obstacleText(conflict) : say("refused.needed", { line: conflict.edit.line });
}

async function ask(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Refusal(say("refused.offline"));
  });
  const body = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw Object.assign(new Refusal(explain(body)), { answered: true, conflict: body.conflict });
  return body;
}

export function get(path, query = {}) {
  return ask(`${path}?${new URLSearchParams(query)}`);
}

export function post(path, body) {
  return ask(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}
