// Starts the program, and gives it a frame at each refresh of the monitor.
"use strict";

/** Whether another frame would look the same. */
let isStill = false;

/** For each thing that the program may say. */
const HEARD = {
  controls: makeControls,
  most_bytes: (most) => (mostBytes = most),
  repeating: (characters) => (repeating = characters),
  sample_rate: (rate) => (sampleRate = rate),
  sizes: wantSizes,
  settings: showSettings,
  address: showAddress,
  status: showStatus,
  switches: showSwitches,
  messages: showMessages,
  problem: showProblem,
  level: showLevel,
  files: showFiles,
  sheet: showSheet,
  ship: showShip,
  watched: (names) => (namesInUse = names),
  budget: showBudget,
  memory: showMemory,
  may_export: (may) => (byId("prg").disabled = byId("zip").disabled = !may),
  is_still: (now) => (isStill = now),
  sound: playSound,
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
      order({ queued: queuedSamples() });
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
  await startProgram((what, value, bytes) => HEARD[what](value, bytes));
  listenToKeys();
  listenToPointers();
  listenToFiles();
  listenForSound();
  byId("prg").onclick = () => order({ export: "program" });
  byId("zip").onclick = () => order({ export: "source" });
  byId("built-in").onclick = () => order({ close: "file" });
  // These two take each other's place, so the second click of a double click would undo the first.
  byId("example").onclick = ({ detail }) => detail < 2 && order("example");
  byId("leave").onclick = ({ detail }) => detail < 2 && order("leave");
  byId("to-level").onclick = () => order("leave");
  const touch = matchMedia("(pointer: coarse)");
  (touch.onchange = () => order({ has_keyboard: !touch.matches }))();
  addEventListener("hashchange", followAddress);
  followAddress();
  setInterval(reloadSaves, WATCH_MILLISECONDS);
  requestAnimationFrame(refresh);
}

main().catch((error) => {
  giveUp(`softscroll could not start in this browser: ${error.message}`);
  throw error;
});
