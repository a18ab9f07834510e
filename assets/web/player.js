// Runs the ROM in emulator/core.js, which is RetroArch with mGBA, and lays out the page.
"use strict";

const WIDTH = 160, HEIGHT = 144, FRAME_MS = 1000 / 60, MOST_FRAMES_BEHIND = 2, SAVE_EVERY_MS = 250;
const RETRO_KEYS = { b: 0, select: 2, start: 3, up: 4, down: 5, left: 6, right: 7, a: 8 };
const RETROARCH_SETTINGS = {
  savefile_directory: "/saves", sort_savefiles_enable: false, audio_latency: 96, video_vsync: true,
  video_smooth: false, video_font_enable: false, menu_enable_widgets: false,
};
const CORE_SETTINGS = { mgba_gb_colors: "Grayscale", mgba_sgb_borders: "OFF", mgba_use_bios: "OFF" };

const element = (id) => document.getElementById(id);
let core;

function tell(text) {
  element("message").textContent = text;
  element("message").hidden = false;
}

function decode(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

// A whole number of the display's pixels to each of the game's, where there is room for two.
function fitScreen() {
  const { clientWidth, clientHeight } = element("stage");
  const fit = Math.min(clientWidth / WIDTH, clientHeight / HEIGHT) * devicePixelRatio;
  const scale = (fit < 2 ? fit : Math.floor(fit)) / devicePixelRatio;
  Object.assign(element("screen").style, { width: `${WIDTH * scale}px`, height: `${HEIGHT * scale}px` });
}

function writeFile(path, contents) {
  core.FS.mkdirTree(core.PATH.dirname(path));
  core.FS.writeFile(path, contents);
}

const asSettings = (table) => Object.entries(table).map(([key, value]) => `${key} = "${value}"\n`).join("");

// The core runs a frame for each animation frame. A display may have many more than 60 of those a second, and a phone
// that saves power has 30.
function paceFrames(beforeFrame) {
  const request = requestAnimationFrame.bind(window), waiting = [];
  let due = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  request(function refresh(now) {
    request(refresh);
    due = Math.max(due, now - MOST_FRAMES_BEHIND * FRAME_MS);
    for (; due < now + FRAME_MS / 4 && waiting.length; due += FRAME_MS) {
      beforeFrame();
      for (const callback of waiting.splice(0)) callback(now);
    }
  });
}

// Only a change is written, so that an idle tab does not undo what another has saved.
function keepSaves(save) {
  const path = core.cwrap("save_file_path", "string", [])();
  const battery = () => {
    core._cmd_savefiles();
    return core.FS.analyzePath(path).exists ? core.FS.readFile(path) : new Uint8Array();
  };
  let kept = save.bytes ?? battery();
  const keep = () => {
    const bytes = battery();
    if (bytes.every((byte, i) => byte === kept[i])) return;
    kept = bytes;
    save.write(bytes).catch((error) => tell(`This browser could not keep your saved game: ${error.message}`));
  };
  setInterval(keep, SAVE_EVERY_MS);
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
}

function offerMute() {
  const button = element("mute");
  let muted = false;
  button.disabled = false;
  button.onclick = () => {
    muted = !muted;
    core.AL.currentCtx.gain.gain.value = muted ? 0 : 1;
    button.textContent = muted ? "Unmute" : "Mute";
    button.blur();
  };
}

// It starts from a click or a key, since browsers allow no sound before one.
async function play() {
  element("cover").hidden = true;
  const save = await openSave(document.body.dataset.saveName).catch(() => {
    tell("This browser allows the page no storage, so saved games will last only until you leave.");
  });
  writeFile("/home/web_user/.config/retroarch/retroarch.cfg", asSettings(RETROARCH_SETTINGS));
  writeFile("/game.gb", decode(GAME_ROM));
  core.FS.mkdirTree("/saves");
  if (save?.bytes) writeFile("/saves/game.srm", save.bytes);
  const readKeys = watchControls();
  paceFrames(() => {
    const keys = readKeys();
    for (const [key, id] of Object.entries(RETRO_KEYS)) core._simulate_input(0, id, keys.has(key) ? 1 : 0);
  });
  core.callMain(["/game.gb"]);
  core.resumeMainLoop();
  if (save) keepSaves(save);
  offerMute();
}

async function load() {
  if (!document.createElement("canvas").getContext("webgl")) throw new Error("it needs WebGL");
  core = await EJS_Runtime({
    noInitialRun: true,
    canvas: element("canvas"),
    parent: element("screen"),
    locateFile: () => URL.createObjectURL(new Blob([decode(CORE_WASM)], { type: "application/wasm" })),
    callbacks: { setupCoreSettingFile: (path) => writeFile(path, asSettings(CORE_SETTINGS)) },
  });
  Object.assign(element("play"), { textContent: "Play", disabled: false, onclick: () => play().catch(fail) });
  element("play").focus({ preventScroll: true });
}

const fail = (error) => tell(`The game cannot start: ${error.message}`);

document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
addEventListener("touchend", () => document.body.classList.add("touched"));
new ResizeObserver(fitScreen).observe(element("stage"));
element("full").hidden = !document.fullscreenEnabled;
element("full").onclick = ({ target }) => {
  target.blur();
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
};
load().catch(fail);
