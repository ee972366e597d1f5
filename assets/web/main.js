// Starts the program, and gives it a frame at each refresh of the monitor.
"use strict";

/** Whether another frame would look the same. */
let isStill = false;

/** This page before any script has changed it. A downloaded game is made from it. */
const untouchedPage = document.documentElement.cloneNode(true);

/** What both this page and a downloaded game do with the things that the program says. */
const SHARED_HANDLERS = {
  sample_rate: (rate) => (samplesASecond = rate),
  is_still: (now) => (isStill = now),
  sound: playSound,
  fullscreen: toggleFullscreen,
};

const PAGE_HANDLERS = {
  controls: makeControls,
  most_bytes: (most) => (mostBytes = most),
  repeating: (characters) => (repeating = characters),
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
  cast: showCast,
  materials: showMaterials,
  watched: (origins) => (originsInUse = origins),
  project: showProject,
  store: storeProject,
  offer: showOffer,
  budget: showBudget,
  memory: showMemory,
  downloads: showDownloads,
  download,
  web_page: (game, prg) => downloadWebPage(untouchedPage, game, prg),
};

const RELOAD = isPlayer ? "Reload the page." : "Reload the page to go on with your project.";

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
    giveUp(`The program has stopped. ${RELOAD}`);
    throw error;
  }
}

async function main() {
  // The first call decides the context's options. Smoothing would blur the pixels' edges.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    return giveUp("This page needs WebGL, which this browser lacks or has switched off. Turn on its graphics acceleration, or try another.");
  }
  canvas.addEventListener("webglcontextlost", () => giveUp(`The browser has stopped WebGL. ${RELOAD}`));
  const handlers = { ...SHARED_HANDLERS, ...(isPlayer ? PLAYER_HANDLERS : PAGE_HANDLERS) };
  await startProgram((what, value, bytes) => handlers[what]?.(value, bytes));
  listenToTouch();
  for (const button of document.querySelectorAll(".licences")) button.onclick = () => byId("licences").showModal();
  byId("licences").onclose = () => canvas.focus({ preventScroll: true });
  if (isPlayer) startPlayer();
  else await startPage();
  requestAnimationFrame(refresh);
}

async function startPage() {
  await listenToStorage();
  listenToKeys();
  listenToMouse();
  listenToFiles();
  listenForSound();
  byId("prg").onclick = () => order({ export: "program" });
  byId("zip").onclick = () => order({ export: "source" });
  byId("web-page").onclick = () => order({ export: "web_page" });
  // These two take each other's place, so the second click of a double click would undo the first.
  byId("play-game").onclick = ({ detail }) => {
    if (detail < 2) order("example");
    // On a small screen the picture is far above the button.
    byId("screen").scrollIntoView({ block: "nearest" });
  };
  byId("leave").onclick = ({ detail }) => detail < 2 && order("leave");
  byId("to-level").onclick = () => order("leave");
  const touch = matchMedia("(pointer: coarse)");
  (touch.onchange = () => order({ has_keyboard: !touch.matches }))();
  addEventListener("hashchange", followAddress);
  followAddress();
  setInterval(reloadSaves, WATCH_MILLISECONDS);
}

main().catch((error) => {
  giveUp(`softscroll could not start in this browser: ${error.message}`);
  throw error;
});
