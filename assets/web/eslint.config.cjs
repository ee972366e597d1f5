// The build joins the scripts into one page, so each may use the names that the others declare.
"use strict";

const { readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const js = require("@eslint/js");
const globals = require("globals");

/** The names that we use from miniquad's gl.js. */
const MINIQUAD = ["canvas", "importObject", "into_sapp_keycode", "into_sapp_mousebutton", "wasm_exports", "wasm_memory"];

const scripts = readdirSync(__dirname).filter((name) => name.endsWith(".js"));
const textOf = (script) => readFileSync(join(__dirname, script), "utf8");

function namesDeclaredIn(script) {
  const lines = textOf(script).split("\n");
  const single = lines.flatMap((line) => /^(?:const|(?:async )?function\*?) (\w+)/.exec(line)?.[1] ?? []);
  const lists = lines.filter((line) => line.startsWith("let ")).flatMap((line) => [...line.matchAll(/(?:^let|,) (\w+)/g)].map((it) => it[1]));
  return [...single, ...lists];
}

module.exports = scripts.map((script) => {
  const others = scripts.filter((other) => other !== script);
  const shared = Object.fromEntries([...MINIQUAD, ...others.flatMap(namesDeclaredIn)].map((name) => [name, "writable"]));
  const usedByOthers = namesDeclaredIn(script).filter((name) => others.some((other) => new RegExp(`\\b${name}\\b`).test(textOf(other))));
  return {
    files: [script],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: { ...globals.browser, ...shared } },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-unused-vars": ["error", { varsIgnorePattern: `^(${usedByOthers.join("|")})$`, argsIgnorePattern: "^_$" }],
      // Users' text must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  };
});
