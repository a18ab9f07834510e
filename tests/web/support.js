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
