// A control for each setting that the program describes, and the same settings in the address.
"use strict";

const MOST_IN_A_ROW = 4;

const CONTROLS = {
  switch: ({ name, label }) => element("label", { className: "switch" }, label, element("input", { type: "checkbox", name, value: "on" })),
  number: ({ name, label, most }) => field(label, { type: "number", name, min: 0, max: most, placeholder: "auto" }),
  text: ({ name, label, example }) => field(label, { type: "text", name, placeholder: `e.g. ${example}`, spellcheck: false }),
  one_of: (control) => (control.options.length > MOST_IN_A_ROW ? menu(control) : options(control, "radio")),
  any_of: (control) => options(control, "checkbox"),
  colour: (control) => options(control, "radio"),
  file: fileControl,
};

function field(label, properties) {
  return element("label", { className: "field" }, label, element("input", properties));
}

function menu({ name, label, options }) {
  const select = element("select", { name }, ...options.map(({ value, text }) => new Option(text, value)));
  return element("label", { className: "field" }, label, select);
}

/** Its name is its role. */
function fileControl({ name, label }) {
  const input = element("input", { type: "file", multiple: true, id: name, ariaLabel: label });
  listenToFileInput(input, name);
  const remove = element("button", { type: "button", className: "link", onclick: () => order({ close: name }) }, "Remove");
  return element("div", { className: "field file" }, label, remove, element("label", {}, input, element("span")));
}

/** `files` has the names of the files for each role. */
function showFiles(files) {
  for (const input of document.querySelectorAll(".file input")) {
    input.nextSibling.textContent = files[input.id].join(", ") || "Open a file";
    input.parentNode.previousSibling.hidden = files[input.id].length === 0;
  }
}

function options({ kind, name, label, options }, type) {
  const option = ({ value, text, colour }) => {
    const face = colour ? { title: text, ariaLabel: text, style: `background: ${colour}` } : { textContent: text };
    return element("label", {}, element("input", { type, name, value }), element("span", face));
  };
  const list = element("div", {}, ...options.map(option));
  return element("div", { className: `options ${kind}`, role: "group", ariaLabel: label }, element("span", {}, label), list);
}

function makeControls(groups) {
  const control = (it) => Object.assign(CONTROLS[it.kind](it), { title: it.about });
  const section = ({ title, controls }) => element("section", {}, element("h2", {}, title), ...controls.map(control));
  const form = byId("settings");
  form.replaceChildren(...groups.map(section));
  // A number counts only once it is whole, or the 300 in 3000 would be taken.
  form.oninput = ({ target }) => (target.dataset.isTyping = "yes");
  form.onchange = ({ target }) => {
    delete target.dataset.isTyping;
    if (target.name) readControl(target.name);
  };
  form.onkeydown = ({ key, target }) => {
    if (key === "Enter" && target.matches(".field > input")) canvas.focus({ preventScroll: true });
  };
  form.onsubmit = (event) => event.preventDefault();
}

const isTick = (input) => input.type === "checkbox" || input.type === "radio";

function readControl(name) {
  const values = new FormData(byId("settings")).getAll(name).filter((value) => value.trim());
  order({ control: [name, values] });
}

function followAddress() {
  order({ link: [...new URLSearchParams(location.hash.slice(1))] });
}

function showSettings(values) {
  for (const input of byId("settings").querySelectorAll("[name]")) {
    const now = values[input.name] ?? [];
    const isFirstRadio = input.type === "radio" && !input.parentNode.previousSibling;
    if (isTick(input)) input.checked = now.includes(input.value) || (isFirstRadio && now.length === 0);
    else if (input !== document.activeElement || !input.dataset.isTyping) input.value = now.join();
  }
}

let addressTimer;

function showAddress(pairs) {
  const link = String(new URLSearchParams(pairs)).replace(/%2C|%3A/g, decodeURIComponent);
  clearTimeout(addressTimer);
  try {
    history.replaceState(null, "", location.href.split("#")[0] + (link && `#${link}`));
  } catch {
    // Safari allows only so many changes in a row, and a sandboxed frame allows none.
    addressTimer = setTimeout(showAddress, 2000, pairs);
  }
}
