// Shows what the program reports: the status, messages, the level's name and the budget.
"use strict";

/** A remedy makes its choices, or names a control for the user to fill in. */
function follow({ choices, control }) {
  if (!control) return order({ remedy: choices });
  const field = document.getElementsByName(control)[0];
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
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
  byId("layer-count").textContent = switches.star_layers;
  showPressed(switches);
}

function showPressed(switches) {
  document.querySelectorAll("[data-shows]").forEach((it) => (it.ariaPressed = switches[it.dataset.shows]));
}

function showOffer(offer) {
  if (!offer) return byId("offer").replaceChildren();
  const take = element("button", { className: "link", onclick: () => order("take_offer") }, offer.button);
  const decline = element("button", { onclick: () => order("decline_offer") }, "OK");
  showChildren(byId("offer"), offer.text ? [element("p", {}, `${offer.text} `, take), decline] : [element("p", {}, take)]);
  if (offer.text) byId("offer").scrollIntoView({ block: "nearest" });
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

function showLevel({ name, origin, size, is_a_file, can_close, is_program, is_game, summary }) {
  levelOrigin = origin;
  byId("level-name").textContent = name;
  byId("level-name").closest(".drop").classList.toggle("filled", is_a_file);
  byId("level-size").textContent = size;
  byId("built-in").hidden = !can_close;
  byId("other-level").hidden = is_a_file;
  byId("summary").textContent = summary;
  // The game chooses its own panel, where a flight has none.
  document.querySelector("[name=panel] [value='']").text = is_game ? "auto" : "off";
  document.body.classList.toggle("program", is_program);
  document.body.classList.toggle("game", is_game);
  for (const button of document.querySelectorAll("[data-game-title]")) {
    button.dataset.flightTitle ??= button.title;
    button.title = is_program ? button.dataset.gameTitle : button.dataset.flightTitle;
  }
}

function showDownloads({ program, web_page, is_waiting }) {
  byId("prg").disabled = byId("zip").disabled = !program;
  byId("web-page").disabled = !web_page;
  // The budget says why there is nothing to download, unless a message already does.
  if (!web_page && !is_waiting && !byId("problem").firstChild) byId("raster").open = true;
}

/** Sums up the folded budget. */
function showVerdict(refusal, standards) {
  const fitting = standards.filter((it) => it.fits).map((it) => it.name);
  const isMeasuring = !refusal && standards.some((it) => it.left === null);
  const fits = !refusal && fitting.length === standards.length;
  const text = refusal ? "no figures" : isMeasuring ? "measuring" : fits ? "fits" : fitting.length > 0 ? `${fitting} only` : "too slow";
  Object.assign(byId("verdict"), { textContent: text, className: isMeasuring ? "" : fits ? "fits" : "over" });
}

function showBudget({ caption, refusal, standards }) {
  const row = ({ name, left, share, fits, remark }) => {
    const bar = element("span", { className: "meter" }, element("i", { style: `width: ${100 * Math.min(1, share ?? 0)}%` }));
    const figure = element("output", { ariaLabel: `Cycles left on ${name}` }, left?.toLocaleString("en") ?? "measuring");
    const className = `standard ${left === null ? "measuring" : fits ? "fits" : "over"}`;
    return element("div", { className }, element("b", {}, name), bar, figure, remark ? element("p", {}, ...advice(remark)) : "");
  };
  showVerdict(refusal, standards);
  byId("budget-caption").textContent = caption;
  showChildren(byId("budget"), refusal ? [element("p", {}, ...advice(refusal))] : standards.map(row));
}

/** For the kinds of block that are not the engine's, by a word of their names. */
const BLOCK_COLOURS = { unused: "--well", free: "--green", level: "--blue", packed: "--cyan", tune: "--yellow", shapes: "--pink", game: "--orange" };

/** A bar from the first address to the last, and the names of its colours. */
function showMemory(memory) {
  byId("memory").style.visibility = memory ? "" : "hidden";
  if (!memory) return;
  const hex = (address) => `$${address.toString(16).padStart(4, "0")}`;
  const kindOf = ({ name }) => Object.keys(BLOCK_COLOURS).find((word) => name.includes(word)) ?? "engine";
  const paint = (kind) => `background: var(${BLOCK_COLOURS[kind] ?? "--dim"})`;
  const describe = ({ name, first, last }) => `${hex(first)}-${hex(last)} ${name}`;
  const part = (block) => {
    const [title, style] = [describe(block), `flex: ${block.last - block.first + 1}; ${paint(kindOf(block))}`];
    const name = (text) => () => (byId("block").textContent = text);
    return element("i", { title, style, role: "img", ariaLabel: title, tabIndex: 0, onfocus: name(title), onblur: name("") });
  };
  byId("blocks").replaceChildren(...memory.blocks.map(part));
  byId("free").textContent = memory.free.toLocaleString("en");
  const entry = (kind) => element("li", {}, element("i", { style: paint(kind) }), kind === "free" ? "bytes free" : kind);
  const kinds = new Set(memory.blocks.map(kindOf).filter((kind) => kind !== "unused" && kind !== "free"));
  byId("legend").replaceChildren(...[...kinds, "free"].map(entry));
}
