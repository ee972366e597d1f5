// A control for each setting that the program describes, and the same settings in the address.
"use strict";

const MOST_IN_A_ROW = 4;

const CONTROLS = {
  switch: ({ name, label }) => element("label", { className: "switch" }, label, element("input", { type: "checkbox", name, value: "on" })),
  // A field of the type "number" would not tell us what was typed, if that is no number.
  number: ({ name, label }) => field(label, { type: "text", inputMode: "numeric", name, placeholder: "auto" }),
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

const makeControl = (it) => element("div", {}, CONTROLS[it.kind](it), element("p", { className: "about" }, it.about));

/** The control's name is the role of its files, which are listed below it. */
function fileControl({ name, label, is_repeated }) {
  const input = element("input", { type: "file", multiple: true, id: `${name}-input`, ariaLabel: label });
  listenToFileInput(input, name);
  const button = element("label", {}, input, is_repeated ? "Add a file" : "Open a file");
  const opened = element("ul", { id: `${name}-list`, className: "opened", hidden: true });
  const place = element("div", {}, element("div", { className: "field file" }, label, button), opened);
  place.dataset.role = name;
  return place;
}

/** `files` has a list for each role. A file that a link has only named is not open. */
function showFiles(files) {
  for (const place of document.querySelectorAll(".drop:not([data-role=file])")) {
    const [{ name = "", is_open = false } = {}] = files[place.dataset.role];
    place.querySelector("b").textContent = name;
    place.querySelector("[data-closes]").hidden = name === "";
    place.classList.toggle("filled", is_open);
  }
  for (const [role, listed] of Object.entries(files)) {
    const list = byId(`${role}-list`);
    if (!list) continue;
    const row = ({ name, is_open }) => {
      const remove = { type: "button", className: "link", ariaLabel: `Remove ${name}`, onclick: () => order({ remove: [role, name] }) };
      const fly = { type: "button", className: "link", title: "Fly over it: it changes places with the first level", onclick: () => order({ make_first: name }) };
      const first = role === "level" && is_open ? element("button", fly, "Make first") : "";
      return element("li", {}, element("span", {}, is_open ? name : `${name} (not open)`), first, element("button", remove, "Remove"));
    };
    showChildren(list, listed.map(row));
    list.hidden = listed.length === 0;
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
  const section = ({ title, controls, is_for_levels }) =>
    element("section", { className: is_for_levels ? "for-levels" : "" }, element("h2", {}, title), ...controls.map(makeControl));
  const form = byId("settings");
  form.replaceChildren(...groups.map(section));
  // A number is read only when the user has finished typing. Otherwise 3000 would first set 300.
  form.oninput = byId("game-name").oninput = ({ target }) => (target.dataset.isTyping = "yes");
  form.onchange = ({ target }) => {
    delete target.dataset.isTyping;
    if (target.name) readControl(target.name);
  };
  byId("game-name").onchange = ({ target }) => {
    delete target.dataset.isTyping;
    order({ control: [target.name, target.value.trim() ? [target.value] : []] });
  };
  form.onkeydown = byId("game-name").onkeydown = ({ key, target }) => {
    if (key === "Enter" && target.matches("[type=text]")) canvas.focus({ preventScroll: true });
  };
  form.onsubmit = (event) => event.preventDefault();

  // On a phone these controls are far from the picture, so the mistakes have a menu beside it too.
  const mistakes = groups.flatMap((it) => it.controls).find((it) => it.name === "mistake").options;
  byId("mistakes").append(new Option("", ""), ...mistakes.map(({ value, text }) => new Option(text, value)));
  byId("mistakes").onchange = ({ target }) => order({ control: ["mistake", target.value ? [target.value] : []] });
}

const choose = (name, change) => order({ choose: [name, change] });

const isTick = (input) => input.type === "checkbox" || input.type === "radio";

function readControl(name) {
  const values = new FormData(byId("settings")).getAll(name).filter((value) => value.trim());
  order({ control: [name, values] });
}

function followAddress() {
  order({ link: [...new URLSearchParams(location.hash.slice(1))] });
}

/** A setting's values are null while the game chooses it, and the user cannot. */
function showSettings(values) {
  byId("mistakes").value = values.mistake.at(-1) ?? "";
  byId("mistakes").options[0].text = values.mistake.length > 0 ? "No mistake" : "Mistakes";
  for (const input of document.querySelectorAll("aside [name]")) {
    const now = values[input.name] ?? [];
    input.disabled = values[input.name] === null;
    const isFirstRadio = input.type === "radio" && !input.disabled && !input.parentNode.previousSibling;
    if (isTick(input)) input.checked = now.includes(input.value) || (isFirstRadio && now.length === 0);
    else if (input !== document.activeElement || !input.dataset.isTyping) input.value = now.join();
  }
}

let addressTimer;

function showAddress(pairs) {
  const link = String(new URLSearchParams(pairs)).replace(/%2C|%3A/g, decodeURIComponent);
  const changed = new Set(pairs.map(([name]) => name).filter((name) => byId("settings").elements[name]));
  byId("changed").textContent = changed.size > 0 ? `${changed.size} changed` : "";
  clearTimeout(addressTimer);
  try {
    history.replaceState(null, "", location.href.split("#")[0] + (link && `#${link}`));
  } catch {
    // Safari allows only so many changes in a row, and a sandboxed frame allows none.
    addressTimer = setTimeout(showAddress, 2000, pairs);
  }
}
