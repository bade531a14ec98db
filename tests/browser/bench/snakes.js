import { expect, installSteering } from "../support/recreo.js";
import { frameRate, median, onPage, percentile, repeat, report, watchMove } from "./tools.js";

/** Four players, one to move: the classic board's longest ladder and snake, and a coil of the default board by night. */
const MOVES = [
  { board: "classic", rolls: "422262222111", roll: 6, end: 84 },
  { board: "classic", rolls: "4222622221116111", roll: 3, end: 24 },
  { board: "classroom", rolls: "611151114222", roll: 4, end: 16, colorScheme: "dark" },
];

export async function snakes(bench) {
  for (const [width, height] of [[390, 664], [1280, 720]]) {
    const watchOne = ({ board, rolls, roll, end, colorScheme }) =>
      onPage(bench, { viewport: { width, height }, colorScheme }, async (app) => {
        await app.page.addInitScript(installSteering);
        await app.open(`#/snakes?board=${board}&players=4&rolls=${rolls}`);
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
