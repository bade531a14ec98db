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

/** The time of each tap in twelve turns, on each of five cold pages. */
const series = (bench, options, open, turn) =>
  repeat(5, () =>
    onPage(bench, options, async (app) => {
      await open(app);
      return (await repeat(12, () => turn(app))).flat();
    }),
  );

/** A tap that is slow on most pages is slow because of the page; one that is slow once may be the machine. */
function reportTaps(label, pages) {
  const all = pages.flat();
  const usual = pages[0].map((_, tap) => median(pages.map((times) => times[tap])));
  report(`${label}: median tap`, median(all), "ms", 100);
  report(`${label}: slowest tap, median of five`, Math.max(...usual), "ms", 100);
  report(`${label}: slowest single sample`, Math.max(...all), "ms", 100);
  report(`${label}: samples over 100 ms, of ${all.length}`, all.filter((time) => time > 100).length, "");
}

/** What the browser, the machine and the measuring cost with no page to speak of. */
async function bareButton(bench) {
  const open = ({ page }) => page.goto("data:text/html,<button onclick='this.textContent++'>0</button>");
  const turn = (app) => repeat(3, () => tap(app, app.page.locator("button")));
  reportTaps("a bare button, CPU 4× slower", await series(bench, { slowdown: 4 }, open, turn));
}

export async function taps(bench) {
  await bareButton(bench);
  for (const [game, turn] of Object.entries(TURNS)) {
    reportTaps(`${game}, CPU 4× slower`, await series(bench, { slowdown: 4 }, (app) => app.open(`#/${game}`), turn));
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

  const saves = everything();
  for (const name of ["bowling/history", ...Object.keys(TURNS)]) {
    const openings = [];
    const open = async (app) => {
      await app.open(`#/${name}`);
      openings.push(await app.page.evaluate(() => window.ready));
    };
    const pages = await series(bench, { saves }, open, TURNS[name] ?? (() => []));
    report(`${name}, at the limits: slowest opening`, Math.max(...openings), "ms", 1000);
    if (name in TURNS) reportTaps(`${name}, at the limits`, pages);
  }
}
