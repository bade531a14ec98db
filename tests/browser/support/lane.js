// The lane as a player uses it.
import { expect } from "./recreo.js";

export const FULL_RACK = "1-2-3-4-5-6-7-8-9-10";
export const GUTTER = { stand: 45, aim: 80, speed: 30, hook: 0 };

/** The save of a card on the lane. Each bowler has `balls`, as docs/saves.md writes them. */
export const laneSave = (...bowlers) => {
  const card = { id: 9, series: 9, date: 1.79e12, changed: 1.79e12, lane: true, bowlers: bowlers.map((bowler, id) => ({ id, name: "", ...bowler })) };
  return { "recreo:lane": JSON.stringify({ version: 1, data: { card, shot: null } }) };
};

/** The save of this many spares made on 14 March 2026, after one on the day before. */
export const spareDays = (count) => ({ "recreo:daily-spares": JSON.stringify({ version: 1, data: { "2026-03-13": [0], "2026-03-14": Array(count).fill(0) } }) });

/** The balls of this many strikes. */
export const strikes = (count) => Array(count).fill("L0").join();

export async function openLane(app, saves) {
  if (saves) {
    await app.open("#/");
    await app.page.evaluate(() => localStorage.clear());
    await app.store(saves);
  }
  await app.open("#/bowling/lane");
  await app.idle(30_000);
}

/** With this seed, the aim does not slip. */
export const STEADY_HAND = 45;

export async function setSliders(app, shot) {
  if (!(await app.field("aim").isVisible())) await app.page.locator(".shot-controls summary").click();
  for (const [name, value] of Object.entries(shot)) await app.field(name).fill(String(value));
}

/** Sets the sliders and the seed, and presses Throw. */
export async function release(app, { shot, seed }) {
  await setSliders(app, shot);
  if (seed !== undefined) await app.page.evaluate((seed) => window.chance.queue.push(seed), seed);
  await app.click("throw");
}

export async function bowlWith(app, attempt) {
  await release(app, attempt);
  await app.idle();
}

/**
 * A stroke up from the ball, by a finger or by the mouse. It first drags sideways by `drag`, ends `across` to
 * the right, and bows to the right by `bow`, all as shares of the scene's height. It starts `above` the ball by that share too.
 */
export async function flick(app, { drag = 0, across = 0, bow = 0, rise = 0.5, above = 0, milliseconds = 130, byMouse = false } = {}) {
  const [{ height: size }, ball] = await Promise.all([".lane-picture", ".scene g.ball > circle"].map((part) => app.page.locator(part).boundingBox()));
  const at = (x, y) => ({ x: ball.x + ball.width / 2 + x * size, y: ball.y + ball.height / 2 - (above + y) * size });
  const shares = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => step / 8);
  const points = [...shares.map((t) => at(drag * t, 0)), ...shares.map((t) => at(drag + across * t + 4 * bow * t * (1 - t), rise * t))];

  // The events carry their own times, so a busy machine throws as hard as an idle one.
  const start = Date.now() / 1000 - (2 * milliseconds) / 1000;
  const send = (phase, point, step) => {
    const timestamp = start + (step * milliseconds) / 8000;
    return byMouse
      ? app.command("Input.dispatchMouseEvent", { type: ["mousePressed", "mouseMoved", "mouseReleased"][phase], ...point, button: "left", clickCount: 1, timestamp })
      : app.command("Input.dispatchTouchEvent", { type: ["touchStart", "touchMove", "touchEnd"][phase], touchPoints: phase < 2 ? [point] : [], timestamp });
  };
  await send(0, at(0, 0), 0);
  for (const [index, point] of points.entries()) await send(1, point, index + 1);
  await send(2, points.at(-1), points.length);
}

/** Calls `bowl` until the one bowler has finished, and checks each ball and the total against what is said. */
export async function playGame(app, bowl) {
  const felled = [];
  while ((await app.values("state"))[0] === "playing") {
    const [[faced], [reading]] = [await app.values("standing"), await app.values("reading")];
    await bowl(felled.length);
    await expect(app.field("reading")).not.toHaveAttribute("data-value", reading);
    await app.idle();
    const said = await app.page.locator(".hall .spoken").textContent();
    const [, down, named] = /^(\d+) down; the (.*?) stands?\./.exec(said) ?? [];
    const pins = faced.split("-");
    felled.push(/^(No pins|In the gutter)/.test(said) ? 0 : Number(down ?? pins.length));
    if (named) {
      const left = named.match(/\d+/g);
      expect([left.length, left.every((pin) => pins.includes(pin))]).toEqual([pins.length - down, true]);
      if (/ball [23]$/.test(said)) await app.shows({ standing: left.join("-") });
    }
  }
  let [total, ball] = [0, 0];
  for (let frame = 0; frame < 10; frame++) {
    const [first, second, third] = felled.slice(ball);
    total += first + second + (first + second >= 10 ? third : 0);
    ball += first === 10 ? 1 : 2;
  }
  await app.shows({ total });
  return total;
}
