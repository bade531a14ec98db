import { Recreo } from "../support/recreo.js";

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export async function repeat(times, measure) {
  const values = [];
  for (let index = 0; index < times; index++) values.push(await measure(index));
  return values;
}

export function report(label, value, unit, budget, bound = "at most") {
  const isMet = bound === "at most" ? value <= budget : value >= budget;
  const verdict = budget === undefined ? "" : `budget ${budget}: ${isMet ? "met" : "MISSED"}`;
  console.log(`  ${label.padEnd(58)}${value.toFixed(value < 10 ? 2 : value < 400 ? 1 : 0).padStart(8)} ${unit.padEnd(3)} ${verdict}`);
}

/** The size of the wasm's memory in kB. It never shrinks, so this is also its peak. */
export const memoryOf = ({ page }) => page.evaluate(() => window.memory.buffer.byteLength / 1000);

/** Runs `measure` on a new phone-sized page that has `saves`, with its CPU slowed `slowdown` times. */
export async function onPage({ browser, site }, { saves, slowdown = 1, ...options }, measure) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: "en-US", serviceWorkers: "block", ...options });
  const app = new Recreo(await context.newPage(), site);
  if (saves) {
    await app.open("#/");
    await app.store(saves);
  }
  // `ready` is the moment at which the frame that shows the game has been painted.
  await app.page.addInitScript(() => {
    window.afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const result = await instantiate(...given);
      window.memory = result.instance.exports.memory;
      return result;
    };
    window.ready = new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector("main[data-page]")) return;
        watcher.disconnect();
        resolve(window.afterPaint());
      });
      watcher.observe(document, { childList: true, subtree: true });
    });
  });
  const devtools = await context.newCDPSession(app.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const result = await measure(app, devtools);
  await context.close();
  return result;
}

/** Frames a second, from the `gaps` between them in milliseconds. */
export const frameRate = ({ gaps }) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);

/** Watches each frame from the next click until the move that it starts is over. */
export function watchMove() {
  window.watched = new Promise((resolve) => {
    const watch = async () => {
      const frames = [];
      const isBusy = () => document.querySelector("main[aria-busy]");
      while (!isBusy()) frames.push(await new Promise(requestAnimationFrame));
      while (isBusy()) frames.push(await new Promise(requestAnimationFrame));
      resolve({ gaps: frames.slice(1).map((time, index) => time - frames[index]) });
    };
    addEventListener("click", watch, { once: true, capture: true });
  });
}
