// Shows what the program reports: the status, messages, the level's name and the budget.
"use strict";

/** A remedy with no value names a control for the user to fill in. */
function follow(choices) {
  const [open] = choices.find(([, value]) => !value) ?? [];
  if (open) document.getElementsByName(open)[0].focus();
  else choose(choices.map(([name]) => name), choices);
}

/** A sentence in which each remedy is a button. */
function advice({ before, remedies, after }) {
  const button = ({ text, choices }) => element("button", { className: "link", onclick: () => follow(choices) }, text);
  return [before, ...remedies.flatMap((it, at) => (at > 0 ? [" or ", button(it)] : button(it))), after];
}

function showStatus({ state, is_running, recordings, facts }) {
  byId("status").replaceChildren(
    element("b", { className: is_running ? "running" : "stopped" }, state),
    ...recordings.map((text) => element("b", { className: "recording" }, text)),
    ...facts.map((text) => element("span", {}, text)),
  );
}

function showSwitches(switches) {
  byId("lines").hidden = !(switches.program && switches.inspector);
  document.querySelectorAll("[data-shows]").forEach((it) => (it.ariaPressed = switches[it.dataset.shows]));
}

function showMessages(messages) {
  showChildren(byId("messages"), messages.map((it) => element("li", { className: it.tone }, ...advice(it.advice))));
}

function showProblem(problem) {
  const dismiss = element("button", { onclick: () => order("dismiss") }, "Dismiss");
  showChildren(byId("problem"), problem ? [element("p", {}, ...advice(problem)), dismiss] : []);
  // On a small screen the control that caused it may be far below.
  if (problem) byId("problem").scrollIntoView({ block: "nearest" });
}

function showLevel({ name, size, is_built_in, is_example, is_program }) {
  Object.assign(byId("level-name"), { textContent: name, className: is_built_in || is_example ? "built-in" : "" });
  byId("level-size").textContent = size;
  byId("built-in").hidden = is_built_in || is_program;
  document.body.classList.toggle("program", is_program);
}

function showBudget({ caption, refusal, standards }) {
  const row = ({ name, left, share, shortfall }) => {
    const bar = element("span", { className: "meter" }, element("i", { style: `width: ${100 * Math.min(1, share ?? 0)}%` }));
    const figure = element("output", { ariaLabel: `Cycles left on ${name}` }, left?.toLocaleString("en") ?? "measuring");
    const className = `standard ${left === null ? "measuring" : left < 0 || shortfall ? "over" : "fits"}`;
    const words = shortfall ? advice(shortfall) : left < 0 && standards.length > 1 && ["looking for settings that fit"];
    return element("div", { className }, element("b", {}, name), bar, figure, words ? element("p", {}, ...words) : "");
  };
  byId("budget-caption").textContent = caption;
  showChildren(byId("budget"), refusal ? [element("p", {}, ...advice(refusal))] : standards.map(row));
}
