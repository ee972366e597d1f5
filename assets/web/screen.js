// The canvas's size: the largest whole number of the monitor's pixels for each of the C64's.
"use strict";

/** The picture's size, or the inspector's two: the wide one, and the column. */
let wantedSizes = [[320, 200]];
const narrowScreen = matchMedia("(max-width: 899px)");
const isInspecting = () => wantedSizes.length > 1;

function wantSizes(sizes) {
  wantedSizes = sizes;
  document.body.classList.toggle("inspecting", isInspecting());
}

function fitCanvas() {
  const [wantedWidth, wantedHeight] = wantedSizes.at(narrowScreen.matches ? -1 : 0);
  byId("screen").style.setProperty("--shape", wantedWidth / wantedHeight);
  const room = byId("screen").getBoundingClientRect();
  const [roomWidth, roomHeight] = [room.width, room.height].map((it) => Math.max(1, Math.round(it * devicePixelRatio)));
  const fit = Math.min(roomWidth / wantedWidth, roomHeight / wantedHeight);
  // A downloaded game fills its window. It is drawn a little too large, and the browser shrinks it.
  const scale = Math.max(1, isPlayer ? Math.ceil(fit) : Math.floor(fit));
  // So is an inspector that has too little room, since it would have to halve its picture.
  const shrink = isPlayer ? fit / scale : Math.min(1, fit);
  // The inspector places itself.
  const [width, height] = isInspecting() ? [roomWidth, roomHeight].map((it) => Math.round(it / shrink)) : [wantedWidth * scale, wantedHeight * scale];
  const [shownWidth, shownHeight] = [width, height].map((it) => `${(it * shrink) / devicePixelRatio}px`);
  canvas.classList.toggle("shrunk", shrink < 1);
  if (canvas.width === width && canvas.height === height && canvas.dataset.shown === shownWidth) return;
  Object.assign(canvas, { width, height }).dataset.shown = shownWidth;
  for (const it of document.querySelectorAll("#glcanvas, #monitor")) Object.assign(it.style, { width: shownWidth, height: shownHeight });
  tell("resize", width, height);
}

function toggleFullscreen() {
  // A browser may refuse, and then there is nothing to do.
  (document.fullscreenElement ? document.exitFullscreen() : byId(isPlayer ? "stage" : "screen").requestFullscreen?.())?.catch(() => {});
}
