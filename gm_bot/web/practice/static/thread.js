"use strict";
const posts = document.getElementById("posts");
const form = document.getElementById("write");
const state = document.getElementById("state");
const { body, name: nameField } = form.elements;
// A relative URL would take on any password in the page's own, and fetch refuses those.
const here = location.origin + location.pathname;
const usualState = state.textContent;

async function refresh() {
  try {
    const response = await fetch(`${here}?after=${posts.lastElementChild?.dataset.number ?? 0}`);
    if (!response.ok) throw new Error(response.statusText);
    const added = (await response.text()).trim();
    if (added) {
      // Follow the thread only for a reader who is already at its end.
      const last = posts.lastElementChild;
      const following = last.getBoundingClientRect().top < innerHeight;
      posts.insertAdjacentHTML("beforeend", added); // escaped by the server
      if (following) last.nextElementSibling.scrollIntoView();
    }
    state.textContent = usualState;
  } catch {
    state.textContent = state.dataset.offline;
  }
  setTimeout(refresh, 1000);
}

posts.addEventListener("click", (event) => {
  if (event.target.matches("h2 button")) {
    body.value += `>>${event.target.textContent}\n`;
    body.focus();
  }
});
body.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
form.addEventListener("submit", () => sessionStorage.setItem("name", nameField.value));

nameField.value ||= sessionStorage.getItem("name") ?? "";
if (!location.hash.startsWith("#p")) posts.lastElementChild.scrollIntoView();
setTimeout(refresh, 300);
