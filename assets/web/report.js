// Shows what the program reports: the status, messages, the level's name and the budget.
"use strict";

/** A remedy makes its choices, or names a control for the user to fill in. */
function follow({ choices, control }) {
  if (control) document.getElementsByName(control)[0].focus();
  else order({ remedy: choices });
}

/** A sentence in which each remedy is a button. */
function advice({ before, remedies, after }) {
  const button = (remedy) => element("button", { className: "link", onclick: () => follow(remedy) }, remedy.text);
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
  showSound(switches);
  byId("lines").hidden = byId("to-level").hidden = !(switches.program && switches.inspector);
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

function showLevel({ name, size, is_a_file, can_close, is_program }) {
  Object.assign(byId("level-name"), { textContent: name, className: is_a_file ? "" : "built-in" });
  byId("level-size").textContent = size;
  byId("built-in").hidden = !can_close;
  document.body.classList.toggle("program", is_program);
}

function showBudget({ caption, refusal, standards }) {
  const row = ({ name, left, share, fits, remark }) => {
    const bar = element("span", { className: "meter" }, element("i", { style: `width: ${100 * Math.min(1, share ?? 0)}%` }));
    const figure = element("output", { ariaLabel: `Cycles left on ${name}` }, left?.toLocaleString("en") ?? "measuring");
    const className = `standard ${left === null ? "measuring" : fits ? "fits" : "over"}`;
    return element("div", { className }, element("b", {}, name), bar, figure, remark ? element("p", {}, ...advice(remark)) : "");
  };
  byId("budget-caption").textContent = caption;
  showChildren(byId("budget"), refusal ? [element("p", {}, ...advice(refusal))] : standards.map(row));
}
