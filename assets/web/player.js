// "Download as a web page": a copy of this page that holds one .prg, and does nothing but play it.
"use strict";

/** Whether this page is such a copy. */
const isPlayer = byId("game") !== null;

/** The keys of a downloaded game, and which of softscroll's keys each one stands for. */
const PLAYER_KEYS = {
  ArrowUp: "ArrowUp", ArrowDown: "ArrowDown", ArrowLeft: "ArrowLeft", ArrowRight: "ArrowRight",
  KeyW: "ArrowUp", KeyS: "ArrowDown", KeyA: "ArrowLeft", KeyD: "ArrowRight",
  Enter: FIRE, NumpadEnter: FIRE, Space: FIRE, KeyP: "Space", KeyM: "u", KeyF: "f",
};
const PLAYER_HINT = "Arrows steer, Space fires, P pauses, M mutes, and F fills the screen.";

/** `page` is a copy of this page from before it started. The name only ever becomes text. */
function downloadWebPage(page, { file, name, is_ntsc }, prg) {
  const copy = page.cloneNode(true);
  const title = byId("game-name").value.trim() || name;
  copy.querySelectorAll("header, aside, #monitor, #bar, #below, #pad p, [name=description]").forEach((it) => it.remove());
  copy.querySelector("title").textContent = title;
  copy.querySelector("canvas").setAttribute("aria-label", `${title}. ${PLAYER_HINT}`);
  copy.querySelector("#stage").append(element("p", { id: "key-hint", className: "for-keys" }, PLAYER_HINT));
  const game = element("script", { id: "game", type: "text/plain" }, btoa(Array.from(prg, (it) => String.fromCharCode(it)).join("")));
  game.toggleAttribute("data-ntsc", is_ntsc);
  copy.querySelector("#wasm").before(game);
  copy.querySelector("body").className = "player";
  download(file, `<!doctype html>\n${copy.outerHTML}`);
}

/** What a downloaded game does with the things that the program says, beside its picture and sound. */
const PLAYER_HANDLERS = {
  switches: ({ paused }) => document.body.classList.toggle("paused", paused),
  stop: (why) => why && giveUp(why),
};

function startPlayer() {
  order({ link: byId("game").hasAttribute("data-ntsc") ? [["ntsc", "on"]] : [] });
  order({ file: "game.prg" }, bytesIn("game"));
  order({ open: null });

  const [down, hold] = [new Set(), keyHolder()];
  const followKey = (event) => {
    if (!(event.code in PLAYER_KEYS)) return;
    byId("key-hint").hidden = true;
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    if (event.type === "keydown" && !isBrowsers) down.add(event.code);
    else down.delete(event.code);
    if (!isBrowsers) event.preventDefault();
    hold([...new Set([...down].map((code) => PLAYER_KEYS[code]))]);
  };
  addEventListener("keydown", followKey);
  addEventListener("keyup", followKey);
  addEventListener("blur", () => (down.clear(), hold([])));
  addEventListener("keydown", allowSound);
  addEventListener("pointerup", allowSound);
  // In another site's frame, keys arrive only while the frame has the focus.
  addEventListener("pointerdown", () => canvas.focus());
  canvas.focus({ preventScroll: true });
}
