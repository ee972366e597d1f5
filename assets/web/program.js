// The WebAssembly program, and the bridge to it. Its other end is src/bin/softscroll/web/bridge.rs.
"use strict";

/** Messages that wait for the program's next frame. */
const outbox = [];
/** Whether the program has been told something since its last frame. */
let hasNews = false;

/** The bytes that the element with this id holds as Base64. */
const bytesIn = (id) => Uint8Array.from(atob(byId(id).textContent), (it) => it.charCodeAt(0));

/** Unpacks and starts the program. `hear` gets each thing that it says: a name, a value and bytes. */
async function startProgram(hear) {
  const unpacked = new Blob([bytesIn("wasm")]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytesAt = (at, length) => new Uint8Array(wasm_memory.buffer, at >>> 0, length);
  // See src/bin/softscroll/web/imports.rs.
  importObject.page = {
    next_length: () => outbox[0]?.length ?? 0,
    take_next: (to, length) => bytesAt(to, length).set(outbox.shift().subarray(0, length)),
    hear: (text, textLength, bytes, length) =>
      hear(...JSON.parse(new TextDecoder().decode(bytesAt(text, textLength))), bytesAt(bytes, length).slice()),
  };
  Object.assign(importObject.env, {
    now: () => performance.now() / 1000,
    // gl.js would size the canvas, and take the whole page's wheel, paste and drop.
    setup_canvas_size() {},
    run_animation_loop() {},
  });
  // gl.js alerts if WebGL has no depth textures, as in WebKit. We use none.
  window.alert = console.info;
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), importObject);
  wasm_exports = instance.exports;
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
}

/** Calls one of miniquad's entries for events. */
function tell(event, ...values) {
  hasNews = true;
  wasm_exports[event](...values);
}

/** The program's next frame carries it out: see `Order` in src/bin/softscroll/web/bridge.rs. */
function order(what, bytes = new Uint8Array()) {
  const line = new TextEncoder().encode(`${JSON.stringify(what)}\n`);
  const message = new Uint8Array(line.length + bytes.length);
  message.set(line);
  message.set(bytes, line.length);
  outbox.push(message);
  hasNews = true;
}
