// Keys, the pointer, touch and gamepads. All reach the program as a window's keys and mouse would.
"use strict";

const FIRE = "Enter";
/** How far a stick must lean, of 1. */
const DEAD_ZONE = 0.35;
/** The browser must not act on these keys. It would scroll, search, go back or open its own help. */
const TAKEN = /^(Arrow.*| |Tab|Backspace|Page.*|Home|End|F[1-46-9]|\/|')$/;

/** The characters that act again and again while their key is down. */
let repeating = "";

function keyDown(code, typed) {
  tell("key_down", into_sapp_keycode(code), 0, false);
  if ([...typed].length === 1) tell("key_press", typed.codePointAt(0));
}

function keyUp(code) {
  tell("key_up", into_sapp_keycode(code), 0);
}

/** `code` is a character, or the name of a key that is the same in every keyboard layout. */
function press(code) {
  if (code.length > 1) keyDown(code, "");
  else tell("key_press", code.codePointAt(0));
}

/** Returns a function that takes the keys that a stick or a button now holds down. */
function keyHolder() {
  let held = [];
  return (codes) => {
    held.filter((code) => !codes.includes(code)).filter((code) => code.length > 1).forEach(keyUp);
    codes.filter((code) => !held.includes(code)).forEach(press);
    held = codes;
  };
}

function arrowsOf(x, y) {
  const leans = { ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y };
  return Object.keys(leans).filter((code) => leans[code] > DEAD_ZONE);
}

/** The page does not see a key being released in another window, or while Cmd is down on a Mac. */
const letGoOfAll = () => tell("focus", false);

function listenToKeys() {
  addEventListener("keydown", (event) => {
    const isOurs = event.target === canvas || event.target === document.body;
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey || event.key === "F11";
    const isAltGr = event.getModifierState("AltGraph");
    if (event.key === "Escape") canvas.focus({ preventScroll: true });
    if (!isOurs || (isBrowsers && !isAltGr)) return;
    if (TAKEN.test(event.key)) event.preventDefault();
    if (event.key === "Tab" && event.shiftKey) return document.querySelector("#keys button").focus();
    keyDown(event.code, event.repeat && !repeating.includes(event.key) ? "" : event.key);
  });
  addEventListener("keyup", (event) => (event.key === "Meta" ? letGoOfAll() : keyUp(event.code)));
  addEventListener("blur", letGoOfAll);

  for (const button of document.querySelectorAll("[data-key]")) {
    button.onclick = () => {
      press(button.dataset.key);
      if (button.dataset.key.length > 1) keyUp(button.dataset.key);
    };
  }
  const holdRewind = keyHolder();
  byId("rewind").onpointerdown = () => holdRewind(["Backspace"]);
  byId("rewind").onpointerup = byId("rewind").onpointerleave = () => holdRewind([]);
  byId("rewind").oncontextmenu = (event) => event.preventDefault();
  // After a click the arrows should fly again. Someone who came by keyboard keeps their place.
  let isByPointer = false;
  const flyAgainAfter = (selector) => (event) => {
    if (isByPointer && event.target.matches(selector) && !document.activeElement.matches(".field > input, #game-name")) {
      canvas.focus({ preventScroll: true });
    }
  };
  addEventListener("pointerdown", () => (isByPointer = true));
  addEventListener("keydown", () => (isByPointer = false));
  addEventListener("click", flyAgainAfter("button, button *, summary, summary *, [type=checkbox], [type=radio], [type=file]"));
  addEventListener("change", flyAgainAfter("select"));
}

/** Calls `lean` with a finger's place on `pad`, from -1 to 1 each way, and with 0, 0 when it lifts. */
function followFinger(pad, accepts, lean) {
  const follow = (event) => {
    if (!pad.hasPointerCapture(event.pointerId) || !accepts(event)) return;
    const { x, y, width, height } = pad.getBoundingClientRect();
    const within = (offset, length) => Math.max(-1, Math.min(1, (2 * offset) / length - 1));
    lean(within(event.clientX - x, width), within(event.clientY - y, height));
  };
  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener("pointermove", follow);
  pad.addEventListener("lostpointercapture", () => lean(0, 0));
  pad.addEventListener("contextmenu", (event) => accepts(event) && event.preventDefault());
}

const steers = (event) => event.pointerType === "touch" && !isInspecting();

function listenToMouse() {
  const place = (event) => [event.offsetX, event.offsetY].map((it) => Math.floor(it * devicePixelRatio));
  const asMouse = (entry) => (event) => void (steers(event) || tell(entry, ...place(event), into_sapp_mousebutton(event.button)));
  canvas.onpointermove = asMouse("mouse_move");
  canvas.onpointerdown = asMouse("mouse_down");
  canvas.onpointerup = canvas.onpointercancel = asMouse("mouse_up");
}

function listenToTouch() {
  const [holdArrows, holdFire] = [keyHolder(), keyHolder()];
  const lean = (x, y) => {
    holdArrows(arrowsOf(x, y));
    const length = Math.max(1, Math.hypot(x, y));
    byId("stick").firstChild.style.translate = `${(55 * x) / length}% ${(55 * y) / length}%`;
  };
  followFinger(canvas, steers, lean);
  followFinger(byId("stick"), () => true, lean);
  byId("fire").onpointerdown = () => holdFire([FIRE]);
  byId("fire").onpointerup = byId("fire").onpointerleave = () => holdFire([]);
}

const holdGamepad = keyHolder();

function gamepads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    // The browser has none, or the host's permissions policy forbids them.
    return [];
  }
}

/** By the standard mapping: the left stick or the cross flies, and Start pauses. */
function readGamepads() {
  const buttons = { 0: FIRE, 1: FIRE, 8: !isPlayer && "Tab", 9: "Space", 12: "ArrowUp", 13: "ArrowDown", 14: "ArrowLeft", 15: "ArrowRight" };
  const keysOf = (pad) => [...arrowsOf(...pad.axes), ...pad.buttons.flatMap((it, at) => (it.pressed && buttons[at]) || [])];
  const keys = [...new Set(gamepads().flatMap(keysOf))];
  if (keys.length > 0 && navigator.userActivation?.hasBeenActive) allowSound();
  holdGamepad(keys);
}
