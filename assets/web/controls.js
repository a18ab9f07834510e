// Keyboard, gamepads and touch, as one set of Game Boy keys. The layout is that of `cartwright play`.
"use strict";

const KEYBOARD = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  KeyX: "a", Space: "a", KeyZ: "b", Enter: "start", Backspace: "select", ShiftRight: "select",
};
// By index in the Gamepad API's standard mapping.
const GAMEPAD = { 0: "b", 1: "a", 8: "select", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right" };

// x and y run from -1 to 1. A direction counts if it is at least half of the other, so diagonals are narrow.
function directions(x, y, deadZone) {
  const counts = (along, across) => Math.abs(along) > Math.max(deadZone, Math.abs(across) / 2);
  return [...(counts(x, y) ? [x < 0 ? "left" : "right"] : []), ...(counts(y, x) ? [y < 0 ? "up" : "down"] : [])];
}

function keysUnder({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  if (element?.id !== "pad") return element?.dataset.key ? [element.dataset.key] : [];
  const box = element.getBoundingClientRect();
  return directions(2 * (clientX - box.x) / box.width - 1, 2 * (clientY - box.y) / box.height - 1, 0.15);
}

function gamepadKeys() {
  // A frame that its host has not allowed gamepads throws.
  try {
    return [...navigator.getGamepads()].filter(Boolean).flatMap((pad) => [
      ...Object.keys(GAMEPAD).filter((index) => pad.buttons[index]?.pressed).map((index) => GAMEPAD[index]),
      ...directions(pad.axes[0], pad.axes[1], 0.5),
    ]);
  } catch {
    return [];
  }
}

// Returns a function to call once a frame, which gives the keys that are down. The shortest tap lasts two calls, as `press` does.
function watchControls() {
  const held = new Map();
  let tapped = [], tappedBefore = [];
  const hold = (source, keys) => {
    held.set(source, keys);
    tapped.push(...keys);
  };

  addEventListener("keydown", (event) => {
    if (!KEYBOARD[event.code] || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target.closest?.("footer")) return;
    event.preventDefault();
    hold(event.code, [KEYBOARD[event.code]]);
  }, true);
  addEventListener("keyup", (event) => held.delete(event.code), true);
  addEventListener("blur", () => held.clear());

  for (const area of document.querySelectorAll(".touch")) {
    area.onpointerdown = (event) => hold(event.pointerId, keysUnder(event));
    area.onpointermove = (event) => held.has(event.pointerId) && hold(event.pointerId, keysUnder(event));
    area.oncontextmenu = (event) => event.preventDefault();
  }
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => held.delete(event.pointerId));

  const buttons = document.querySelectorAll("[data-key]");
  return () => {
    const keys = new Set([...tappedBefore, ...tapped, ...[...held.values()].flat(), ...gamepadKeys()]);
    [tappedBefore, tapped] = [tapped, []];
    for (const button of buttons) button.classList.toggle("down", keys.has(button.dataset.key));
    return keys;
  };
}
