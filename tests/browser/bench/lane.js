import { openLane, setSliders } from "../support/lane.js";
import { frameRate, median, onPage, percentile, repeat, report } from "./tools.js";

const HOOK = { stand: 0, aim: 75, speed: 31, hook: -100 };

/** Watches the next throw: the wait from the click until a frame shows the ball moved, and each frame after. */
function watchThrow() {
  const place = () => document.querySelector(".scene g.ball")?.getAttribute("transform");
  const resting = place();
  window.watched = new Promise((resolve) => {
    const watch = async ({ timeStamp }) => {
      const frames = [];
      while (place() === resting) frames[0] = await window.afterPaint();
      while (document.querySelector(".scene.rolling, .scene.clearing")) frames.push(await new Promise(requestAnimationFrame));
      const gaps = frames.slice(2).map((time, index) => time - frames[index + 1]);
      resolve({ wait: frames[0] - timeStamp, length: frames.at(-1) - timeStamp, gaps });
    };
    addEventListener("click", watch, { once: true, capture: true });
  });
}

export async function lane(bench) {
  for (const [width, height] of [[390, 664], [1280, 720]]) {
    const pages = await repeat(3, () =>
      onPage(bench, { viewport: { width, height } }, async (app) => {
        await openLane(app);
        await setSliders(app, HOOK);
        return repeat(4, async () => {
          await app.page.evaluate(watchThrow);
          await app.click("throw");
          return app.page.evaluate(() => window.watched);
        });
      }),
    );
    const [throws, size] = [pages.flat(), `${width}×${height}`];
    report(`${size}: release to first movement, median`, median(throws.map(({ wait }) => wait)), "ms", 150);
    report(`${size}: the same for a page's first throw`, median(pages.map(([{ wait }]) => wait)), "ms", 150);
    report(`${size}: frames a second, median throw`, median(throws.map(frameRate)), "", 50, "at least");
    report(`${size}: frames a second, slowest throw`, Math.min(...throws.map(frameRate)), "", 50, "at least");
    report(`${size}: 99% of frames take at most`, percentile(throws.flatMap(({ gaps }) => gaps), 0.99), "ms");
    report(`${size}: release to the next throw, median`, median(throws.map(({ length }) => length)), "ms");
  }
}
