"use strict";
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

exports.cartwright = (...words) => execFileSync(process.env.CARTWRIGHT, words, { encoding: "utf8" });

exports.newProject = (starter, name) => {
  const folder = path.join(process.env.SCRATCH, name);
  fs.rmSync(folder, { recursive: true, force: true });
  exports.cartwright("new", starter, folder);
  return folder;
};

exports.launch = () => require("playwright-core").chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});

// Time goes by the game's frames, so that a busy machine changes nothing.
exports.frames = (page, count) => page.evaluate(async (count) => {
  const now = () => Number(core._get_current_frame_count());
  for (const end = now() + count; now() < end;) await new Promise((resolve) => setTimeout(resolve, 4));
}, count);
