// The whole sheet of sprites as one picture, in which a click gives a sprite to the role that is chosen.
"use strict";

/** A sheet of more sprites than this is drawn at half the size, so that all of it is in sight. */
const MOST_LARGE_SPRITES = 24;
const MOST_SPRITES_IN_TURN = 16;

/** What the program has last said about the sheet's roles, and the name of the role that a click is for. */
let cast = null, roleName = "ship";

const chosenRole = () => cast.roles.find((it) => it.name === roleName) ?? cast.roles[0];

function pictureOf(pixels, width) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const picture = element("canvas", { width, height: image.height });
  picture.getContext("2d").putImageData(image, 0, 0);
  return picture;
}

function showSheet([width, height], pixels) {
  const size = 4 * width * height;
  const button = (_, number) => {
    const picture = pictureOf(pixels.subarray(number * size, (number + 1) * size), width);
    return element("button", { type: "button", title: `Sprite ${number}`, tabIndex: -1, onclick: () => pick(number) }, picture);
  };
  const sheet = byId("sheet");
  sheet.replaceChildren(...Array.from({ length: pixels.length / size }, button));
  sheet.classList.toggle("large", sheet.children.length <= MOST_LARGE_SPRITES);
  sheet.onkeydown = moveInSheet;
  byId("enemy-length").replaceChildren(...Array.from({ length: MOST_SPRITES_IN_TURN }, (_, at) => new Option(at + 1)));
  byId("enemy-length").onchange = () => chosenRole().sprites && pick(chosenRole().sprites[0]);
  byId("our-enemy").onclick = () => choose("enemy", { Without: chosenRole().text });
  byId("cast").hidden = pixels.length === 0;
}

function pick(first) {
  const { name } = chosenRole();
  const last = Math.min(first + byId("enemy-length").selectedIndex, byId("sheet").children.length - 1);
  if (name === "ship") choose("ship-sprite", { To: String(first) });
  else choose("enemy", { To: `${name}=${first}-${last}` });
}

function showCast(now) {
  cast = now;
  if (!cast) return;
  const buttons = [...byId("sheet").children];
  const chosen = chosenRole();
  const [first, last] = chosen.sprites ?? [];
  buttons.forEach((button, number) => {
    button.ariaPressed = number >= first && number <= last;
    button.disabled = chosen.name === "ship" && (number < cast.first || number > cast.last);
  });
  makeTabStop(buttons[first] ?? buttons.find((it) => !it.disabled));
  byId("enemy").hidden = chosen.name === "ship";
  byId("our-enemy").disabled = !chosen.sprites;
  byId("enemy-length").value = chosen.sprites ? last - first + 1 : 1;

  const roleButton = ({ name }) => {
    const onclick = () => ((roleName = name), showCast(cast));
    return element("button", { onclick }, element("canvas", { width: 24, height: 21 }), name);
  };
  const roles = byId("roles");
  if (roles.children.length !== cast.roles.length) roles.replaceChildren(...cast.roles.map(roleButton));
  cast.roles.forEach((role, at) => {
    const [button, sprite] = [roles.children[at], buttons[role.sprites?.[0]]?.firstChild];
    button.ariaPressed = role === chosen;
    button.title = role.sprites ? `From sprite ${role.sprites[0]}` : "It has softscroll's own art";
    const picture = button.firstChild.getContext("2d");
    picture.clearRect(0, 0, picture.canvas.width, picture.canvas.height);
    if (sprite) picture.drawImage(sprite, 0, 0);
  });
}

/** The sheet is one stop for the Tab key, and the arrows move inside it. */
function makeTabStop(chosen) {
  for (const button of byId("sheet").children) button.tabIndex = button === chosen ? 0 : -1;
}

function moveInSheet(event) {
  const buttons = [...byId("sheet").children];
  const columns = buttons.filter((it) => it.offsetTop === buttons[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const next = buttons[buttons.indexOf(event.target) + step];
  if (!next || next.disabled) return;
  makeTabStop(next);
  next.focus();
}
