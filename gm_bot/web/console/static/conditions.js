// A condition as fill-in sentences joined by かつ, or as its expression where they cannot say it.

import { button, element, row, select } from "./elements.js";
import { box, filled, holder, narrow, textBox } from "./spot.js";
import { word } from "./words.js";

const BLANK = /\{(\w+)\}/g;
const WRITTEN = "written";

function pattern(expression) {
  const escaped = expression.replace(/[.()[\]*+?]/g, "\\$&");
  return new RegExp(`^${escaped.replace(BLANK, (_, name) => `(?<${name}>${name === "n" ? "[0-9]*" : "[^']*"})`)}(?: and |$)`);
}

/** The sentences that make up this expression, or null. */
function parse(text, all, offered) {
  const longestFirst = (indexes) => [...indexes].sort((one, other) => all[other].expression.length - all[one].expression.length);
  const clauses = [];
  for (let rest = text; rest; ) {
    const index = [...longestFirst(offered), ...longestFirst(all.keys())].find((each) => pattern(all[each].expression).test(rest));
    if (index === undefined) return null;
    const found = pattern(all[index].expression).exec(rest);
    clauses.push({ index, words: { ...found.groups } });
    rest = rest.slice(found[0].length);
  }
  return clauses;
}

/** `offered` are the numbers of the form's conditions that can be tested here. */
export function conditions(spot, offered) {
  const { conditions: all, blanks } = spot.desk.form;
  const clauses = !spot.desk.written.has(spot.parent.value) && parse(narrow(spot.value), all, offered);
  if (!clauses) {
    const clear = () => spot.reshape(() => [spot.set(""), spot.desk.written.delete(spot.parent.value)]);
    const written = element("div", { class: "field" }, textBox(spot, word("expression"), { class: "long" }));
    return holder(spot, "", row(written, button(word("remove"), clear, "small")));
  }
  const write = () =>
    spot.set(clauses.map(({ index, words }) => all[index].expression.replace(BLANK, (_, name) => words[name])).join(" and "));
  const fresh = (index) => {
    const names = [...all[index].expression.matchAll(BLANK)].map((found) => found[1]);
    return { index, words: Object.fromEntries(names.map((name) => [name, blanks[name]?.[0] ?? (name === "n" ? "1" : "")])) };
  };
  const blank = (clause, name) => {
    const put = (text) => {
      clause.words[name] = narrow(text).replace(/['"「」\\]/g, "");
      write();
    };
    if (name in blanks) return select(word("blank"), blanks[name].map((each) => [each, each]), clause.words[name], put);
    return box(word("blank"), clause.words[name], put, { class: name === "n" ? "tiny" : "short", required: "" });
  };
  const clauseRow = (clause, place) => {
    const drop = () => spot.reshape(() => [clauses.splice(place, 1), write()]);
    const sentence = filled(`${place ? "かつ " : ""}${all[clause.index].sentence}時`, (name) => blank(clause, name));
    return row(sentence, button(word("remove"), drop, "small"));
  };
  const choices = offered.map((index) => [`${index}`, `${all[index].sentence.replace(BLANK, "○")}時`]);
  const add = (chosen) =>
    spot.reshape(() => (chosen === WRITTEN ? spot.desk.written.add(spot.parent.value) : [clauses.push(fresh(Number(chosen))), write()]));
  const prompt = word(clauses.length ? "anotherCondition" : "noCondition");
  return holder(spot, "", clauses.map(clauseRow), row(select(word("addCondition"), [["", prompt], ...choices, [WRITTEN, word("writeExpression")]], "", add)));
}
