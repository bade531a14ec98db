import { expect, installSteering } from "../support/recreo.js";
import { frameRate, median, onPage, percentile, repeat, report, watchMove } from "./tools.js";

/** Four players on the classic board, one to move: six hops and the longest ladder, or three and the longest snake. */
const MOVES = [
  { rolls: "422262222111", roll: 6, end: 84 },
  { rolls: "4222622221116111", roll: 3, end: 24 },
];

export async function snakes(bench) {
  for (const [width, height] of [[390, 664], [1280, 720]]) {
    const watchOne = ({ rolls, roll, end }) =>
      onPage(bench, { viewport: { width, height } }, async (app) => {
        await app.page.addInitScript(installSteering);
        await app.open(`#/snakes?board=classic&players=4&rolls=${rolls}`);
        await app.steer(6, roll);
        await app.page.evaluate(watchMove);
        await app.click("roll");
        const watched = await app.page.evaluate(() => window.watched);
        expect((await app.values("position"))[0]).toBe(String(end));
        return watched;
      });
    const [moves, size] = [[], `${width}×${height}`];
    for (const move of MOVES) moves.push(...(await repeat(4, () => watchOne(move))));
    report(`${size}: frames a second, median move`, median(moves.map(frameRate)), "", 50, "at least");
    report(`${size}: frames a second, slowest move`, Math.min(...moves.map(frameRate)), "", 50, "at least");
    report(`${size}: 99% of frames take at most`, percentile(moves.flatMap(({ gaps }) => gaps), 0.99), "ms");
  }
}
