// Files in, by drop or by choice, and downloads out.
"use strict";

const WATCH_MILLISECONDS = 300;
const MOST_FILES_AT_ONCE = 2000;

let mostBytes;
let uploadsSoFar = 0;
/** By origin: the files whose saves the browser lets us see. */
const watched = new Map();
/** The origins of the files whose saves matter, and of the level that is on show. */
let originsInUse = [], levelOrigin;

const stampOf = (file) => `${file.lastModified} ${file.size}`;

/** A file with its path inside what was dropped. Its origin tells it from other files of that name. */
const upload = (file, path = file.name, handle = null) => ({ file, path, handle, origin: String(++uploadsSoFar), stamp: stampOf(file) });

/** Sends the files to the program, and then the order that says what to do with them. */
async function sendFiles(uploads, finalOrder) {
  // A huge file is not read whole. One byte past the limit makes the program refuse it.
  const parts = uploads.map(({ file }) => file.slice(0, mostBytes + 1));
  if (parts.reduce((bytes, part) => bytes + part.size, 0) > 4 * mostBytes) {
    throw new Error(`these files hold more than ${(4 * mostBytes) >> 20} MiB together; open only those of the game`);
  }
  const read = (part, at) => part.arrayBuffer().catch(() => Promise.reject(new Error(`${uploads[at].path}: this cannot be read`)));
  const contents = await Promise.all(parts.map(read));
  uploads.forEach(({ path, origin }, at) => order({ file: [path, origin] }, new Uint8Array(contents[at])));
  if (uploads.length > 0) order(finalOrder);
}

const sayUnreadable = (error) => order({ unreadable: error.message });

/** `role` is that of the place where the files were opened, or null. `coming` is a promise of their uploads. */
async function openAndWatch(role, coming) {
  try {
    const uploads = await coming;
    await sendFiles(uploads, { open: role });
    uploads.filter((it) => it.handle).forEach((it) => watched.set(it.origin, it));
  } catch (error) {
    sayUnreadable(error);
  }
}

async function reloadSaves() {
  byId("watching").hidden = !watched.has(levelOrigin);
  const saved = [];
  for (const entry of new Set(originsInUse.flatMap((origin) => watched.get(origin) ?? []))) {
    // In the middle of a save it may be missing.
    const file = await entry.handle.getFile().catch(() => null);
    if (file && stampOf(file) !== entry.stamp) saved.push(Object.assign(entry, { file, stamp: stampOf(file) }));
  }
  await sendFiles(saved, "reload").catch(sayUnreadable);
}

/** What is in a folder. Chrome gives a handle for a folder, and other browsers give an entry. */
async function* childrenOf(folder) {
  if (folder.kind) return yield* folder.values();
  const reader = folder.createReader();
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) yield* batch;
}

const isFolder = (node) => node?.kind === "directory" || node?.isDirectory;

/** Adds the files in a folder and in its folders to `uploads`, but not the hidden ones. */
async function addFolder(uploads, folder, path) {
  for await (const child of childrenOf(folder)) {
    if (child.name.startsWith(".")) continue;
    if (uploads.length >= MOST_FILES_AT_ONCE) throw new Error(`${path}: more than ${MOST_FILES_AT_ONCE} files; drop only the game's folder`);
    const childPath = `${path}/${child.name}`;
    if (isFolder(child)) await addFolder(uploads, child, childPath);
    else if (child.kind) uploads.push(upload(await child.getFile(), childPath, child));
    else uploads.push(upload(await new Promise((resolve, reject) => child.file(resolve, reject)), childPath));
  }
}

/** The browser empties `items` when the event ends, so everything is taken from them at once. */
async function droppedUploads(items) {
  const take = (item) => [item.getAsFile(), item.webkitGetAsEntry?.(), item.getAsFileSystemHandle?.().catch(() => null)];
  const uploads = [];
  for (const [file, entry, comingHandle] of [...items].filter((item) => item.kind === "file").map(take)) {
    const handle = await comingHandle;
    const folder = [handle, entry].find(isFolder);
    if (folder) await addFolder(uploads, folder, folder.name);
    else if (file) uploads.push(upload(file, file.name, handle));
  }
  return uploads;
}

function listenToFileInput(input, role) {
  input.onchange = () => openAndWatch(role, [...input.files].map((file) => upload(file))).then(() => (input.value = ""));
  // Only this dialog gives files that can be watched, and not inside another site's frame.
  if (!window.showOpenFilePicker || window !== top) return;
  input.onclick = async (event) => {
    event.preventDefault();
    const handles = await window.showOpenFilePicker({ multiple: true }).catch((error) => {
      if (error.name !== "AbortError") input.showPicker();
      return [];
    });
    openAndWatch(role, Promise.all(handles.map(async (handle) => upload(await handle.getFile(), handle.name, handle))));
  };
}

function listenToFiles() {
  const placeOf = (event) => event?.target.closest?.("[data-role]");
  const showDrag = (event) => {
    document.body.classList.toggle("dragging", event !== null);
    document.querySelectorAll("[data-role]").forEach((it) => it.classList.toggle("aimed-at", it === placeOf(event)));
  };
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && (event.preventDefault(), showDrag(event)));
  addEventListener("dragleave", (event) => event.relatedTarget || showDrag(null));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDrag(null);
    canvas.focus({ preventScroll: true });
    openAndWatch(placeOf(event)?.dataset.role ?? null, droppedUploads(event.dataTransfer.items));
  });
  for (const place of document.querySelectorAll(".drop")) listenToFileInput(place.querySelector("input"), place.dataset.role);
  for (const button of document.querySelectorAll("[data-closes]")) button.onclick = () => order({ close: button.dataset.closes });
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
