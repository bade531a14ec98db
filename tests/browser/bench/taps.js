import { everything, history, longName } from "../support/saves.js";
import { median, onPage, repeat, report } from "./tools.js";

/** From the click's own time stamp to the end of the next frame. */
async function tap({ page }, control) {
  await page.evaluate(() => {
    window.painted = new Promise((resolve) => {
      const time = async ({ timeStamp }) => resolve((await window.afterPaint()) - timeStamp);
      addEventListener("click", time, { once: true, capture: true });
    });
  });
  await control.click();
  const time = await page.evaluate(() => window.painted);
  await page.waitForTimeout(150);
  return time;
}

/** One turn of each game. The tap that follows a roll or a spin skips its animation. */
const TURNS = {
  bowling: async (app) => [await tap(app, app.action("ball", 0))],
  snakes: async (app) => [await tap(app, app.action("roll")), await tap(app, app.page.locator("h1"))],
  roulette: async (app) => [await tap(app, app.spot("7-8")), await tap(app, app.action("spin")), await tap(app, app.page.locator("h1"))],
};

async function play(app, game, label) {
  const [first, ...later] = await repeat(12, () => TURNS[game](app));
  const times = later.flat();
  // The browser compiles each function when it is first called.
  report(`${game}, ${label}: slowest of the first turn`, Math.max(...first), "ms", 100);
  report(`${game}, ${label}: median tap`, median(times), "ms", 100);
  report(`${game}, ${label}: slowest later tap`, Math.max(...times), "ms", 100);
}

export async function taps(bench) {
  for (const game of Object.keys(TURNS)) {
    await onPage(bench, { slowdown: 4 }, async (app) => {
      await app.open(`#/${game}`);
      await play(app, game, "CPU 4× slower");
    });
  }

  const ballWith = (games) =>
    onPage(bench, { slowdown: 4, saves: history(games) }, async (app) => {
      await app.open("#/bowling");
      await app.field("line").fill(`${longName(0)}:\n${longName(1)}:`);
      await app.click("bowlers");
      await app.page.locator("[name=handicap]").check();
      await app.click("close");
      return median((await repeat(25, () => TURNS.bowling(app))).flat());
    });
  const [few, many] = [await ballWith(200), await ballWith(2000)];
  report("a ball with 200 games in the history, handicap on", few, "ms");
  report("a ball with 2,000", many, "ms");
  report("their ratio", many / few, "×", 1.5);

  await onPage(bench, { saves: everything() }, async (app) => {
    for (const name of ["bowling/history", ...Object.keys(TURNS)]) {
      await app.open(`#/${name}`);
      report(`${name}, at the limits: opens`, await app.page.evaluate(() => window.ready), "ms", 1000);
      if (name in TURNS) await play(app, name, "at the limits");
    }
  });
}
