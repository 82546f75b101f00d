// Making the parts of a page. Text only ever becomes text nodes.

/** An attribute that is a function listens for the event of its name, and one that is false is left out. */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (name.startsWith("aria-") || (value !== false && value !== undefined)) made.setAttribute(name, value);
  }
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return made;
}

export const row = (...children) => element("div", { class: "row" }, children);
export const badge = (text, kind = "") => element("span", { class: `badge ${kind}` }, text);
export const option = (value, label) => element("option", { value }, label);
export const quiet = (text) => text && element("p", { class: "quiet" }, text);
export const button = (label, click, kind = "") => element("button", { type: "button", class: kind, click }, label);

/** `choices` are [value, label] pairs, or ready-made groups. A value that is not among them is added. */
export function select(label, choices, value, choose) {
  const options = choices.map((choice) => (Array.isArray(choice) ? option(...choice) : choice));
  const made = element("select", { "aria-label": label, change: () => choose(made.value) }, options);
  if (![...made.options].some((each) => each.value === value)) made.append(option(value, value));
  made.value = value;
  return made;
}
