// Starts the program, and gives it a frame at each refresh of the monitor.
"use strict";

let levelFiles = [];
/** Whether another frame would look the same. */
let isStill = false;

/** For each thing that the program may say. */
const HEARD = {
  controls: makeControls,
  most_bytes: (most) => (mostBytes = most),
  repeating: (characters) => (repeating = characters),
  size: wantSize,
  settings: showSettings,
  status: showStatus,
  switches: showSwitches,
  messages: showMessages,
  problem: showProblem,
  level: showLevel,
  panel_art: (name) => showFileName("panel_art", name),
  files: (names) => (levelFiles = names),
  budget: showBudget,
  may_export: (may) => (byId("prg").disabled = byId("zip").disabled = !may),
  is_still: (now) => (isStill = now),
  download,
  fullscreen: toggleFullscreen,
};

function giveUp(why) {
  Object.assign(byId("failure"), { hidden: false, textContent: why });
  document.body.classList.add("failed");
}

function refresh(now, before = now) {
  try {
    readGamepads();
    fitCanvas();
    if (hasNews || !isStill) {
      order({ refresh: now - before });
      hasNews = false;
      wasm_exports.frame();
    }
    requestAnimationFrame((next) => refresh(next, now));
  } catch (error) {
    giveUp("softscroll has stopped. Reload the page: the address keeps your settings.");
    throw error;
  }
}

async function main() {
  // The first call decides the context's options. Smoothing would blur the pixels' edges.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    return giveUp("This page needs WebGL, which this browser lacks or has switched off. Turn on its graphics acceleration, or try another.");
  }
  canvas.addEventListener("webglcontextlost", () => giveUp("The browser took WebGL away. Reload the page: the address keeps your settings."));
  await startProgram(([what, value]) => HEARD[what](value));
  listenToKeys();
  listenToPointers();
  listenToFiles();
  byId("prg").onclick = () => order({ export: "program" });
  byId("zip").onclick = () => order({ export: "source" });
  byId("built-in").onclick = () => order({ open: "level" });
  byId("example").onclick = () => order("example");
  byId("leave").onclick = () => order("leave");
  addEventListener("hashchange", followAddress);
  followAddress();
  setInterval(() => reloadSaves(levelFiles), WATCH_MILLISECONDS);
  requestAnimationFrame(refresh);
}

main().catch((error) => {
  giveUp(`softscroll could not start in this browser: ${error.message}`);
  throw error;
});
