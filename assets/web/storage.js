// Keeps the project in the browser's own storage. What to keep is decided in src/bin/softscroll/web/storage.rs.
"use strict";

const SHELF = "projects";
const PROJECT_KEY = "last";
/** Some browsers never answer where storage is not allowed, and the page must start all the same. */
const STORAGE_WAIT_MILLISECONDS = 3000;

let database, otherTabs;
let writesUnderWay = 0;
/** Whether the project has files that are neither in the storage nor in a zip. */
let isUnsaved = false;

async function openDatabase() {
  const request = indexedDB.open("softscroll", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
  return new Promise((resolve, reject) => {
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject });
    setTimeout(reject, STORAGE_WAIT_MILLISECONDS);
  });
}

/** `use` makes one request of the store. The result comes once that is safely done. */
async function withShelf(mode, use) {
  const transaction = (await database).transaction(SHELF, mode);
  const request = use(transaction.objectStore(SHELF));
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  return request.result;
}

async function tellOfStoredProject() {
  const zip = await withShelf("readonly", (shelf) => shelf.get(PROJECT_KEY)).catch(() => undefined);
  order("stored", zip instanceof Uint8Array ? zip : undefined);
}

async function storeProject(_, zip) {
  writesUnderWay++;
  try {
    await withShelf("readwrite", (shelf) => (zip.length > 0 ? shelf.put(zip, PROJECT_KEY) : shelf.delete(PROJECT_KEY)));
    otherTabs?.postMessage("stored");
  } catch {
    order("not_stored");
  }
  writesUnderWay--;
}

function showProject({ is_empty, set_aside, is_unsaved }) {
  isUnsaved = is_unsaved;
  byId("afresh").hidden = is_empty;
  byId("privacy").hidden = !is_empty;
  byId("set-aside").hidden = set_aside === null;
  byId("stored-name").textContent = set_aside;
  byId("replace-stored").hidden = is_empty;
  byId("unsaved").hidden = !is_unsaved;
}

async function listenToStorage() {
  database = openDatabase();
  byId("afresh").onclick = () => order("start_afresh");
  byId("open-stored").onclick = () => order("open_stored");
  byId("replace-stored").onclick = () => order("replace_stored");
  addEventListener("beforeunload", (event) => (isUnsaved || writesUnderWay > 0) && event.preventDefault());
  // A tab must not store its project over one that another tab has stored since.
  otherTabs = window.BroadcastChannel && Object.assign(new BroadcastChannel("softscroll"), { onmessage: tellOfStoredProject });
  await tellOfStoredProject();
}
