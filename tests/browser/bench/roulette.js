import { longSitting, variedSitting } from "../support/saves.js";
import { longestHold } from "./simulation.js";
import { bareButton, series, tap } from "./taps.js";
import { frameRate, median, memoryOf, onPage, percentile, repeat, report, watchMove } from "./tools.js";

const SOME_BETS = ["17", "red", "black", "0-00-2", "16-17-19-20", "dozen1", "column2", "4-5-6"];
const TEN_BETS = "17,0,32,17-20,16-17-19-20,4-5-6,31-32-33-34-35-36,dozen1,column2,red";
const LIMITS = "stake=1&start=5000&target=10000&spins=2000&steps=1-3-2-6";
/** Each with any budget for its time. The last was the slowest and the largest of eighteen layouts tried. */
const SYSTEMS = [
  ["ten bets of $1,000, 200 spins", `bet=${TEN_BETS}&steps=1-3-2-6`, 1000],
  ["ten bets of $100, 200 spins", `bet=${TEN_BETS}&stake=100&steps=1-3-2-6`, 1000],
  ["ten bets, 10,000 stakes, 200 spins", `bet=${TEN_BETS}&stake=20&steps=1-3-2-6`, 1000],
  ["at the limits, red", `bet=red&${LIMITS}`],
  ["at the limits, a dozen", `bet=dozen1&${LIMITS}`],
  ["at the limits, ten bets", `bet=${TEN_BETS}&${LIMITS}`],
  ["at the limits, five outside bets", `bet=red,odd,low,dozen1,column1&${LIMITS}`],
];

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

/** Opens the page for one spin, and then asks in its form for all of them. */
async function compare(app, query) {
  const link = new URLSearchParams(query);
  const spins = link.get("spins") ?? "200";
  const known = () => app.page.waitForFunction(() => document.querySelector("[data-field=reach][data-value]"), null, { timeout: 600_000 });
  link.set("spins", 1);
  await app.open("#/");
  await app.page.waitForTimeout(500);
  const opening = await longestHold(app, () => app.page.evaluate((hash) => (location.hash = hash), `#/roulette/systems?${link}`).then(known));
  let time;
  const hold = await longestHold(app, async () => {
    const start = Date.now();
    await app.field("spins").fill(spins);
    await known();
    time = Date.now() - start;
  });
  return { time, opening, hold, memory: await memoryOf(app) };
}

export async function systems(bench) {
  for (const [label, query, budget] of SYSTEMS) {
    const runs = await repeat(budget ? 5 : 3, () => onPage(bench, {}, (app) => compare(app, query)));
    const middle = (figure) => median(runs.map((run) => run[figure]));
    report(label, middle("time"), "ms", budget);
    report("  its longest hold", middle("hold"), "ms", 100);
    report("  the longest hold as the page opens", middle("opening"), "ms", 100);
    report("  the page's wasm memory", middle("memory") / 1000, "MB");
  }
}

export async function roulette(bench) {
  await frames(bench);
  await tapTimes(bench);
}
