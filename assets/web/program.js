// The WebAssembly program, and the bridge to it. Its other end is src/bin/softscroll/web/bridge.rs.
"use strict";

/** Unpacks and starts the program. `hear` is called with each thing that it says. */
async function startProgram(hear) {
  const packed = Uint8Array.from(atob(document.getElementById("wasm").textContent), (it) => it.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  Object.assign(importObject.env, {
    sapp_set_clipboard: (at, length) => hear(JSON.parse(new TextDecoder().decode(bytesAt(at, length)))),
    now: () => performance.now() / 1000,
    // gl.js would size the canvas, and take the whole page's wheel, paste and drop.
    setup_canvas_size() {},
    run_animation_loop() {},
  });
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), importObject);
  wasm_exports = instance.exports;
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
}

/** Whether the program has been told something since its last frame. */
let hasNews = false;

/** Calls one of miniquad's entries for events. */
function tell(event, ...values) {
  hasNews = true;
  wasm_exports[event](...values);
}

/** The program's next frame carries it out. */
function order(what, bytes = new Uint8Array()) {
  wasm_exports.on_files_dropped_start();
  wasm_exports.on_file_dropped(...handOver(new TextEncoder().encode(JSON.stringify(what))), ...handOver(bytes));
  tell("on_files_dropped_finish");
}

function handOver(bytes) {
  const at = wasm_exports.allocate_vec_u8(bytes.length);
  bytesAt(at, bytes.length).set(bytes);
  return [at, bytes.length];
}

/** Good only until the program runs on. */
function bytesAt(at, length) {
  return new Uint8Array(wasm_memory.buffer, at >>> 0, length);
}
