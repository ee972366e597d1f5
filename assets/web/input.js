// Keys, the pointer, touch and gamepads. All reach the program as a window's keys and mouse would.
"use strict";

const FIRE = "Enter";
/** How far a stick must lean, of 1. */
const DEAD_ZONE = 0.35;
/** The browser must not act on these keys. It would scroll, search, go back or open its own help. */
const TAKEN = /^(Arrow.*| |Tab|Backspace|Page.*|Home|End|F[1-46-9]|\/|')$/;

/** The keys of a game, here and in its download, and which of softscroll's keys each one stands for. */
const GAME_KEYS = {
  ArrowUp: "ArrowUp", ArrowDown: "ArrowDown", ArrowLeft: "ArrowLeft", ArrowRight: "ArrowRight",
  KeyW: "ArrowUp", KeyS: "ArrowDown", KeyA: "ArrowLeft", KeyD: "ArrowRight",
  Enter: FIRE, NumpadEnter: FIRE, Space: FIRE,
};
/** These go by the letter that is typed, since their place depends on the keyboard's layout. */
const GAME_LETTERS = { p: "Space", m: "u", f: "f" };
/** A touch of the picture that is no longer than this presses fire. */
const TAP_MILLISECONDS = 250;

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

function tap(code) {
  press(code);
  if (code.length > 1) keyUp(code);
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

const isInAGame = () => isPlayer || document.body.classList.contains("program");

/** By the code of each of a game's keys that is down: the key that it stands for. */
const gameKeysDown = new Map();
const holdGameKeys = keyHolder();

/** Returns whether the event is about one of a game's keys. */
function followGameKey({ type, code, key }) {
  // A keyboard without Latin letters has them printed where the American one has them.
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
  const meaning = GAME_KEYS[code] ?? GAME_LETTERS[letter];
  if (type === "keyup" ? !gameKeysDown.delete(code) : !meaning) return false;
  if (type === "keydown") gameKeysDown.set(code, meaning);
  holdGameKeys([...new Set(gameKeysDown.values())]);
  return true;
}

/** The page does not see a key being released in another window, or while Cmd is down on a Mac. */
function letGoOfAll() {
  gameKeysDown.clear();
  holdGameKeys([]);
  tell("focus", false);
}

function listenToKeys() {
  addEventListener("keydown", (event) => {
    const isOurs = event.target === canvas || event.target === document.body;
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey || event.key === "F11";
    const isAltGr = event.getModifierState("AltGraph");
    if (event.key === "Escape") canvas.focus({ preventScroll: true });
    if (!isOurs || (isBrowsers && !isAltGr)) return;
    if (TAKEN.test(event.key)) event.preventDefault();
    if (event.key === "Tab" && event.shiftKey) return [...document.querySelectorAll("#keys button")].find((it) => it.offsetWidth > 0).focus();
    if (isInAGame() && followGameKey(event)) return;
    keyDown(event.code, event.repeat && !repeating.includes(event.key) ? "" : event.key);
  });
  addEventListener("keyup", (event) => (event.key === "Meta" ? letGoOfAll() : followGameKey(event) || keyUp(event.code)));
  addEventListener("blur", letGoOfAll);

  for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => tap(button.dataset.key);
  const holdRewind = keyHolder();
  byId("rewind").onpointerdown = () => holdRewind(["Backspace"]);
  byId("rewind").onpointerup = byId("rewind").onpointerleave = () => holdRewind([]);
  byId("rewind").oncontextmenu = (event) => event.preventDefault();
  // After a click the arrows should fly again. Someone who came by keyboard keeps their place.
  let isByPointer = false;
  const flyAgainAfter = (selector) => (event) => {
    if (isByPointer && event.target.matches(selector) && !byId("licences").open && !document.activeElement.matches(".field > input, #game-name")) {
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
  const place = (event) => [event.offsetX, event.offsetY].map((it) => Math.floor((it * canvas.width) / canvas.getBoundingClientRect().width));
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
  // In a flight, fire switches the mode, which nobody would expect of a tap.
  let touchedAt;
  canvas.addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp));
  canvas.addEventListener("pointerup", (event) => {
    if (isInAGame() && (isPlayer || steers(event)) && event.timeStamp - touchedAt < TAP_MILLISECONDS) tap(FIRE);
  });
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
const STANDARD_BUTTONS = { 0: FIRE, 1: FIRE, 8: "Tab", 9: "Space", 12: "ArrowUp", 13: "ArrowDown", 14: "ArrowLeft", 15: "ArrowRight" };
const OTHER_BUTTONS = { 0: FIRE, 1: FIRE };
/** The axes of other gamepads that have been seen in the middle. An axis that rests at one end is no stick. */
const centredAxes = new Set();

function keysOf(pad) {
  const isStandard = pad.mapping === "standard";
  const lean = (axis) => {
    const [name, value] = [`${pad.index} ${pad.id} ${axis}`, pad.axes[axis]];
    if (Math.abs(value) < DEAD_ZONE) centredAxes.add(name);
    return isStandard || centredAxes.has(name) ? value : 0;
  };
  const pressed = pad.buttons.flatMap((it, at) => (it.pressed && (isStandard ? STANDARD_BUTTONS : OTHER_BUTTONS)[at]) || []);
  return [...arrowsOf(lean(0), lean(1)), ...pressed.filter((code) => !isPlayer || code !== "Tab")];
}

function readGamepads() {
  const keys = [...new Set(gamepads().flatMap(keysOf))];
  if (keys.length > 0 && navigator.userActivation?.hasBeenActive) allowSound();
  holdGamepad(keys);
}
