// Plays an export of the RPG starter in Chromium: start, walk, save, reload, continue, walk and save again. The
// saves are then continued in `cartwright test`, which says how many steps the hero has taken.
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { cartwright, frames, launch, newProject } = require("./support");

const TITLE = `<b>Tom</b> & "Jo's"`;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const game = newProject("rpg", "game"), site = `${game}/build/web`;
let browser, server, origin;

before(async () => {
  const script = `${game}/scripts/village.cws`;
  fs.writeFileSync(script, fs.readFileSync(script, "utf8").replace(/^on start \{.*?^\}/ms, "on step { let steps = steps + 1 }"));
  cartwright("export", "web", game, "--title", TITLE);
  server = http.createServer((request, response) => {
    const file = path.join(site, new URL(request.url, origin).pathname);
    fs.readFile(file, (error, data) =>
      response.writeHead(error ? 404 : 200, { "Content-Type": TYPES[path.extname(file)] ?? "text/plain" }).end(data));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  origin = `http://127.0.0.1:${server.address().port}`;
  browser = await launch();
});

after(async () => {
  await browser?.close();
  server?.close();
});

// A gamepad that the test can press, and a meter on all that the page plays.
function instrument() {
  window.gamepad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.gamepad];
  window.loudest = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    const samples = this.buffer.getChannelData(0);
    if (this.context.state === "running") window.loudest = Math.max(window.loudest, Math.max(...samples) - Math.min(...samples));
    start.apply(this, times);
  };
}

async function open(options, address = `${origin}/index.html`) {
  const page = await browser.newPage(options);
  const faults = [];
  page.setDefaultTimeout(120000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().replace(/^blob:/, "").startsWith(origin) || faults.push(request.url()));
  await page.addInitScript(instrument);
  await page.goto(address);
  return { page, faults };
}

const keyboard = (page, key) =>
  page.keyboard.press({ a: "x", b: "z", start: "Enter", up: "ArrowUp", down: "ArrowDown" }[key]);

async function gamepad(page, key) {
  for (const pressed of [true, false]) {
    await page.evaluate(([key, pressed]) => {
      if (key === "up") window.gamepad.axes[1] = pressed ? -1 : 0;
      else window.gamepad.buttons[{ a: 1, b: 0, start: 9, down: 13 }[key]].pressed = pressed;
    }, [key, pressed]);
    await frames(page, 2);
  }
}

async function touch(page, key) {
  const along = { up: 0.15, down: 0.85 }[key];
  const box = await page.locator(along ? "#pad" : `[data-key=${key}]`).boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height * (along ?? 0.5));
}

async function expectSteps(page, slot, steps) {
  await page.waitForTimeout(500);
  const bytes = await page.evaluate(async () => [...(await openSave(document.body.dataset.saveName)).bytes]);
  fs.writeFileSync(`${game}/browser.sav`, Buffer.from(bytes));
  fs.writeFileSync(`${game}/browser.play`, `continue ${slot}\nexpect steps == ${steps}\n`);
  cartwright("test", game, `${game}/browser.play`, "--save", `${game}/browser.sav`);
}

async function journey(name, options, first, second) {
  const { page, faults } = await open(options);
  const shoot = (step) => page.screenshot({ path: `${process.env.SCRATCH}/${name}-${step}.png` });
  const play = async () => {
    await page[options.hasTouch ? "tap" : "click"]("#play");
    await page.locator("#mute:enabled").waitFor();
    await frames(page, 60);
  };
  const press = async (device, keys) => {
    for (const key of keys.split(" ")) {
      await device(page, key);
      await frames(page, 30);
    }
  };
  assert.equal(await page.title(), TITLE);
  assert.equal(await page.textContent("h1"), TITLE);
  assert.equal(await page.isVisible("#pad"), Boolean(options.hasTouch));
  await shoot("1-cover");
  await play();
  await press(first, "a");
  await frames(page, 30);
  await press(first, "up up start down down down a a");
  await shoot("2-saved");
  await expectSteps(page, 1, 2);
  assert.ok(await page.evaluate(() => window.loudest) > 0.02, "there was no sound");

  await page.reload();
  if (options.hasTouch) await page.setViewportSize({ width: options.viewport.height, height: options.viewport.width });
  await play();
  await shoot("3-title");
  await press(second, "a a");
  await frames(page, 30);
  await press(second, "up");
  await shoot("4-continued");
  await press(second, "start down down down a down a");
  await expectSteps(page, 2, 3);
  assert.deepEqual(faults, []);
  await page.close();
}

test("desktop: keyboard, then gamepad", () => journey("desktop", { viewport: { width: 960, height: 640 } }, keyboard, gamepad));

test("phone: touch, upright and then on its side", () =>
  journey("phone", { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true }, touch, touch));

for (const hertz of [30, 144]) test(`opened from disk, on a display of ${hertz} Hz`, async () => {
  const { page } = await open({ viewport: { width: 200, height: 240 } }, pathToFileURL(`${site}/index.html`).href);
  // The display's clock is made up, so the count does not depend on the machine's speed. It must not outrun the real
  // one, since the core waits for its sound to be played.
  await page.evaluate((hertz) => {
    window.seconds = 0;
    window.requestAnimationFrame = (callback) =>
      setTimeout(() => callback((window.seconds += 1 / hertz) * 1000), Math.ceil(1000 / hertz));
  }, hertz);
  await page.click("#play");
  await page.locator("#mute:enabled").waitFor();
  const count = () => page.evaluate(() => [Number(core._get_current_frame_count()), window.seconds]);
  const [firstFrame, firstSecond] = await count();
  await frames(page, 120);
  const [lastFrame, lastSecond] = await count();
  const rate = (lastFrame - firstFrame) / (lastSecond - firstSecond);
  assert.ok(Math.abs(rate - 60) < 3, `${rate} frames a second`);
  await page.close();
});
