// Files in, by drop or by choice, and downloads out.
"use strict";

const WATCH_MILLISECONDS = 300;

let mostBytes;
/** By name: the files whose saves the browser lets us see. */
const watched = new Map();
/** The names of the files whose saves matter. */
let namesInUse = [];

/** Sends the files to the program, and then the order that says what to do with them. */
async function sendFiles(files, finalOrder) {
  try {
    // A huge file is not read whole. One byte past the limit makes the program refuse it.
    const read = (file) => file.slice(0, mostBytes + 1).arrayBuffer().catch(() => Promise.reject(file.name));
    const contents = await Promise.all(files.map(read));
    files.forEach((file, at) => order({ file: file.name }, new Uint8Array(contents[at])));
    if (files.length > 0) order(finalOrder);
  } catch (name) {
    order({ unreadable: name });
  }
}

/** `role` is null if each file's ending decides what it is for. `handles` may be promises, as a drop gives them. */
async function openAndWatch(role, files, handles) {
  files.forEach((file) => watched.delete(file.name));
  await sendFiles(files, { open: role });
  for (const { value: handle } of await Promise.allSettled(handles)) {
    const file = files.find((it) => it.name === handle?.name);
    if (file && handle.kind === "file") watched.set(file.name, { handle, stamp: stampOf(file) });
  }
}

const stampOf = (file) => `${file.lastModified} ${file.size}`;

async function reloadSaves() {
  byId("watching").hidden = !watched.has(byId("level-name").textContent);
  const saved = [];
  for (const entry of namesInUse.flatMap((name) => watched.get(name) ?? [])) {
    // In the middle of a save it may be missing.
    const file = await entry.handle.getFile().catch(() => null);
    if (file && stampOf(file) !== entry.stamp) {
      entry.stamp = stampOf(file);
      saved.push(file);
    }
  }
  await sendFiles(saved, "reload");
}

function listenToFileInput(input, role) {
  input.onchange = () => openAndWatch(role, [...input.files], []).then(() => (input.value = ""));
  // Only this dialog gives files that can be watched, and not inside another site's frame.
  if (!window.showOpenFilePicker || window !== top) return;
  input.onclick = async (event) => {
    event.preventDefault();
    const handles = await showOpenFilePicker({ multiple: true }).catch((error) => {
      if (error.name !== "AbortError") input.showPicker();
      return [];
    });
    openAndWatch(role, await Promise.all(handles.map((handle) => handle.getFile())), handles);
  };
}

function listenToFiles() {
  const showDrag = (isOver) => document.body.classList.toggle("dragging", isOver);
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && (event.preventDefault(), showDrag(true)));
  addEventListener("dragleave", (event) => event.relatedTarget || showDrag(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDrag(false);
    canvas.focus({ preventScroll: true });
    const { files, items } = event.dataTransfer;
    openAndWatch(null, [...files], [...items].map((item) => item.getAsFileSystemHandle?.()));
  });
  for (const place of document.querySelectorAll(".drop")) listenToFileInput(place.querySelector("input"), place.dataset.role ?? null);
  for (const button of document.querySelectorAll("[data-closes]")) button.onclick = () => order({ close: button.dataset.closes });
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
