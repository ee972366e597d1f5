// The materials of a game's levels, each with a piece of the map, its count and a menu of roles.
"use strict";

function showMaterials({ roles, rows }, pixels) {
  let used = 0;
  const row = ({ number, cells, role, size: [width, height] }) => {
    const picture = pictureOf(pixels.subarray(used, (used += 4 * width * height)), width);
    const menu = element("select", { id: `material-${number}` }, ...roles.map((name) => new Option(name, name, false, name === role)));
    menu.onchange = () => choose("material", { To: `${number}=${menu.value}` });
    const count = element("small", {}, `${cells.toLocaleString("en")} ${cells === 1 ? "cell" : "cells"}`);
    return element("label", { className: "field" }, picture, element("span", {}, `Material ${number}`, count), menu);
  };
  const focused = document.activeElement.closest("#material-list select")?.id;
  byId("material-list").replaceChildren(...rows.map(row));
  byId("materials").hidden = rows.length === 0;
  byId("material-count").textContent = `${rows.length} in use`;
  if (focused) byId(focused)?.focus();
}
