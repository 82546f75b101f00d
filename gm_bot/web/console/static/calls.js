// Talking to gm-bot, with the token from the link.

import { word } from "./words.js";

/** The token leaves the address bar, so that it is not in a screenshot or a bookmark. */
export function takeToken() {
  if (!location.hash) return;
  sessionStorage.setItem("token", location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}

export async function call(path, body) {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem("token")}`, "Content-Type": "application/json" };
  const response = await fetch(path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
  if (response.status === 503) throw new Error("store", { cause: (await response.json()).lines });
  if (!response.ok) throw new Error(response.status);
  return response.json();
}

export const trouble = (error) => error.cause?.join("\n") ?? word(error.message === "401" ? "noToken" : "offline");
