// "Download as a web page": a copy of this page that holds one .prg, and does nothing but play it.
"use strict";

/** Whether this page is such a copy. */
const isPlayer = byId("game") !== null;

const PLAYER_HINT = "Arrows steer, Space fires, P pauses, M mutes, and F fills the screen.";

/** `page` is a copy of this page from before it started. The name only ever becomes text. */
function downloadWebPage(page, { file, name: title, is_ntsc }, prg) {
  const copy = page.cloneNode(true);
  copy.querySelectorAll("header, aside, #monitor, #bar, #below, #pad p, [name=description]").forEach((it) => it.remove());
  copy.querySelector("title").textContent = title;
  copy.querySelector("canvas").setAttribute("aria-label", `${title}. ${PLAYER_HINT}`);
  copy.querySelector("#key-hint").textContent = PLAYER_HINT;
  const game = element("script", { id: "game", type: "text/plain" }, btoa(Array.from(prg, (it) => String.fromCharCode(it)).join("")));
  game.toggleAttribute("data-ntsc", is_ntsc);
  copy.querySelector("#wasm").before(game);
  copy.querySelector("body").className = "player";
  download(file, `<!doctype html>\n${copy.outerHTML}`);
}

/** What a downloaded game does with the things that the program says, beside its picture and sound. */
const PLAYER_HANDLERS = {
  switches(switches) {
    document.body.classList.toggle("paused", switches.paused);
    showPressed(switches);
  },
  stop: (why) => why && giveUp(why),
};

function startPlayer() {
  order({ link: byId("game").hasAttribute("data-ntsc") ? [["ntsc", "on"]] : [] });
  order({ file: ["game.prg", "game"] }, bytesIn("game"));
  order({ open: null });

  addEventListener("keydown", (event) => {
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    if (!isBrowsers && !event.target.closest("button, dialog") && followGameKey(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => (event.key === "Meta" ? letGoOfAll() : followGameKey(event)));
  addEventListener("blur", letGoOfAll);
  for (const button of document.querySelectorAll("[data-presses]")) {
    button.onclick = () => {
      tap(button.dataset.presses);
      canvas.focus();
    };
  }
  // An iPhone lets only a video fill the screen.
  byId("fill-screen").hidden = !document.fullscreenEnabled;
  addEventListener("keydown", allowSound);
  addEventListener("pointerup", allowSound);
  // In another site's frame, keys arrive only while the frame has the focus.
  addEventListener("pointerdown", () => canvas.focus());
  canvas.focus({ preventScroll: true });
}
