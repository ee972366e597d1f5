// The canvas's size: the largest whole number of the monitor's pixels for each of the C64's.
"use strict";

let wanted = { width: 320, height: 200, is_sheet: false };

function wantSize(size) {
  wanted = size;
  document.body.classList.toggle("inspecting", size.is_sheet);
  byId("screen").style.setProperty("--shape", size.width / size.height);
}

function fitCanvas() {
  const room = byId("screen").getBoundingClientRect();
  const [roomWidth, roomHeight] = [room.width, room.height].map((it) => Math.max(1, Math.round(it * devicePixelRatio)));
  const scale = Math.max(1, Math.floor(Math.min(roomWidth / wanted.width, roomHeight / wanted.height)));
  // The inspector places itself.
  const [width, height] = wanted.is_sheet ? [roomWidth, roomHeight] : [wanted.width * scale, wanted.height * scale];
  const shown = `${width / devicePixelRatio}px`;
  if (canvas.width === width && canvas.height === height && canvas.dataset.shown === shown) return;
  Object.assign(canvas, { width, height }).dataset.shown = shown;
  Object.assign(canvas.style, { width: shown, height: `${height / devicePixelRatio}px` });
  Object.assign(byId("monitor").style, { width: shown, height: canvas.style.height });
  tell("resize", width, height);
}

function toggleFullscreen() {
  // A browser may refuse, and then there is nothing to do.
  (document.fullscreenElement ? document.exitFullscreen() : byId("screen").requestFullscreen?.())?.catch(() => {});
}
