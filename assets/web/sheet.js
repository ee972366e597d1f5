// The whole sheet of sprites as one picture, in which a click picks the ship.
"use strict";

/** A sheet of more sprites than this is drawn at half the size, so that all of it is in sight. */
const MOST_LARGE_SPRITES = 24;

function pictureOf(pixels, width) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const picture = element("canvas", { width, height: image.height });
  picture.getContext("2d").putImageData(image, 0, 0);
  return picture;
}

function showSheet([width, height], pixels) {
  const size = 4 * width * height;
  const button = (_, number) => {
    const pick = () => order({ control: ["ship-sprite", [String(number)]] });
    const picture = pictureOf(pixels.subarray(number * size, (number + 1) * size), width);
    return element("button", { type: "button", title: `Sprite ${number}`, tabIndex: -1, onclick: pick }, picture);
  };
  const sheet = byId("sheet");
  sheet.replaceChildren(...Array.from({ length: pixels.length / size }, button));
  sheet.classList.toggle("large", sheet.children.length <= MOST_LARGE_SPRITES);
  sheet.onkeydown = moveInSheet;
  byId("cast").hidden = pixels.length === 0;
}

function showShip(choice) {
  const buttons = [...byId("sheet").children];
  buttons.forEach((button, number) => {
    button.ariaPressed = number === choice?.ship;
    button.disabled = number < choice?.first || number > choice?.last;
  });
  makeTabStop(buttons[choice?.ship] ?? buttons.find((it) => !it.disabled));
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
