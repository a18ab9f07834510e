// web.js FOLDER: the page's CPU time for each frame of the game there, and its frames a second.
"use strict";
const { pathToFileURL } = require("node:url");
const { frames, launch } = require("../tests/web/support");

(async () => {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 640, height: 608 } });
  page.setDefaultTimeout(120000);
  await page.goto(pathToFileURL(`${process.argv[2]}/index.html`).href);
  await page.click("#play");
  await page.locator("#mute:enabled").waitFor();
  await frames(page, 60);
  await page.keyboard.press("x");
  await frames(page, 60);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const reading = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    const [frame, clock] = await page.evaluate(() => [Number(core._get_current_frame_count()), performance.now()]);
    return { frame, clock, cpu: metrics.find(({ name }) => name === "TaskDuration").value * 1000 };
  };
  const first = await reading();
  await page.waitForTimeout(10000);
  const last = await reading(), count = last.frame - first.frame;
  console.log(`${((last.cpu - first.cpu) / count).toFixed(1)} ms of the page's thread a frame`);
  console.log(`${(1000 * count / (last.clock - first.clock)).toFixed(1)} frames a second`);
  await browser.close();
})();
