import { longSitting, variedSitting } from "../support/saves.js";
import { longestHold } from "./simulation.js";
import { bareButton, series, tap } from "./taps.js";
import { frameRate, median, onPage, percentile, repeat, report, watchMove } from "./tools.js";

const SOME_BETS = ["17", "red", "black", "0-00-2", "16-17-19-20", "dozen1", "column2", "4-5-6"];
/** With the most stakes and spins allowed: the usual bet, and the slowest kinds to work out. */
const SYSTEMS = ["table=european&bet=red", "table=european&bet=dozen1", "table=fair&bet=7-8", "table=american&bet=17"];

async function frames(bench) {
  for (const [width, height] of [[390, 664], [1280, 720]]) {
    const watchOne = () =>
      onPage(bench, { viewport: { width, height } }, async (app) => {
        await app.open("#/roulette?table=american");
        for (const bet of SOME_BETS) await app.spot(bet).click();
        await app.page.evaluate(watchMove);
        await app.click("spin");
        return app.page.evaluate(() => window.watched);
      });
    const [spins, size] = [await repeat(5, watchOne), `${width}×${height}`];
    report(`${size}: frames a second, median spin`, median(spins.map(frameRate)), "", 50, "at least");
    report(`${size}: frames a second, slowest spin`, Math.min(...spins.map(frameRate)), "", 50, "at least");
  }
}

async function tapTimes(bench) {
  const bare = median(await bareButton(bench));
  report("a bare button, CPU 4× slower: median tap", bare, "ms");
  const tell = (label, times) => {
    report(`${label}: median`, median(times), "ms");
    report(`${label}: against the bare button`, median(times) / bare, "×");
    report(`${label}: 95% are within`, percentile(times, 0.95), "ms", 200);
  };

  const turn = async (app) => {
    const times = [await tap(app, app.spot("7-8")), await tap(app, app.action("spin"))];
    await tap(app, app.field("balance"));
    return times;
  };
  const fewBets = ["1", "2-3", "7", "7-8", "12"];
  const sittings = {
    "29 bets repeated": longSitting,
    "5 bets, never repeated": (spins) => variedSitting("fair", spins, fewBets),
  };
  for (const [label, sitting] of Object.entries(sittings)) {
    const after = (spins) => series(bench, { slowdown: 4, saves: sitting(spins) }, (app) => app.open("#/roulette"), turn, 2);
    const [few, many] = [await after(200), await after(1900)];
    tell(`1,900 spins of ${label}`, many);
    report("the same, against 200 spins", median(many) / median(few), "×");
  }
}

async function systems(bench) {
  for (const query of SYSTEMS) {
    await onPage(bench, {}, async (app) => {
      await app.open("#/");
      const link = `#/roulette/systems?${query}&stake=1&start=500&target=1000&spins=2000`;
      const start = Date.now();
      const hold = await longestHold(app, async () => {
        await app.page.evaluate((hash) => (location.hash = hash), link);
        await app.page.locator("[data-field=reach][data-value]").first().waitFor();
        report(`systems at the limits, ${query}`, Date.now() - start, "ms");
      });
      report("its longest hold", hold, "ms");
    });
  }
}

export async function roulette(bench) {
  await frames(bench);
  await tapTimes(bench);
  await systems(bench);
}
