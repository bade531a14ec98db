import { readFileSync } from "node:fs";

import { MIXED, expect, fillStorage, fixture, fixturePath, test } from "./support/recreo.js";
import { history } from "./support/saves.js";

const BACKUP = readFileSync(fixturePath("saves/v1/backup.json"), "utf8");
const saved = async (app, game) => JSON.parse((await app.storage())[`recreo:${game}`]).data;

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a reload or a closing at each step of a move loses nothing and repeats nothing", async ({ app: first }) => {
    test.slow();
    let seed = 2026;
    const random = (sides) => 1 + Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * sides);
    const record = { balls: [], rolls: [], pockets: [] };
    const moves = {
      async bowling(app) {
        record.balls.push(random(4));
        await app.bowl(record.balls.at(-1));
      },
      async snakes(app) {
        if (record.rolls.length === 0) await app.steer(2, 1);
        record.rolls.push(random(3));
        await app.steer(6, record.rolls.at(-1));
        await app.click("roll");
      },
      async roulette(app) {
        record.pockets.push(random(12));
        await app.spot("7").click();
        await app.spin(record.pockets.at(-1));
      },
    };
    await first.open("#/");
    let app = await first.newTab("#/");
    // From the start of a move to its end: a spin has four steps, and a roll two or more.
    const stops = Object.entries({ bowling: 1, snakes: 6, roulette: 5 }).flatMap(([game, count]) =>
      Array.from({ length: count * 2 }, (_, index) => ({ game, steps: Math.floor(index / 2), isReload: index % 2 === 0 })),
    );
    for (const { game, steps, isReload } of stops) {
      await app.page.locator(`nav .${game}`).click();
      await app.animateAt(0);
      await moves[game](app);
      await app.finishSteps(steps);
      if (isReload) {
        await app.reload();
      } else {
        await app.page.close();
        app = await first.newTab(`#/${game}`);
      }
      await app.idle();
      if (game === "snakes") await app.shows({ die: record.rolls.at(-1), round: Math.ceil(record.rolls.length / 2) });
      if (game === "roulette") await app.shows({ pocket: record.pockets.at(-1), spins: record.pockets.length });
    }
    await app.shows({ balance: record.pockets.reduce((balance, pocket) => balance + (pocket === 7 ? 2000 : -1000), 100000) });
    expect((await saved(app, "roulette")).spins).toEqual(record.pockets.map((pocket, index) => `${index ? "" : "7:1000"}>${pocket}`));
    expect((await saved(app, "snakes")).rolls).toBe(record.rolls.join(""));
    expect(await app.storedEntries()).toEqual([[record.balls.join()]]);
  });

  test("only the tab last used moves by itself", async ({ app }) => {
    await app.open("#/snakes");
    await app.click("play-out");
    const other = await app.newTab("#/snakes");
    // A click during a move only skips it, so it may take more than one.
    await expect(async () => {
      await other.click("roll");
      await expect(app.action("stop")).toHaveCount(0, { timeout: 1000 });
    }).toPass();
    await app.idle(30_000);
    await app.shows({ result: [] });
    const { rolls } = await saved(app, "snakes");
    await app.finishSteps(12);
    expect((await saved(app, "snakes")).rolls).toBe(rolls);
    await expect(app.action("stop")).toHaveCount(0);
  });
});

test.describe("two tabs", () => {
  test("follow each other", async ({ app }) => {
    await app.open("#/bowling");
    const other = await app.newTab("#/bowling");
    await app.bowl(10);
    await other.shows({ reading: "X" });
    await other.bowl(7);
    await app.shows({ reading: "X|7" });
  });

  test("make one computer move between them", async ({ app, page }) => {
    await app.open("#/snakes");
    await app.click("new-game");
    await page.getByLabel("Computer").nth(1).check();
    await page.getByLabel("Draw who starts").uncheck();
    await app.click("confirm");
    const other = await app.newTab("#/snakes");
    await other.steer(6, 2, 3);
    await other.click("roll");
    await app.shows({ position: [2, 3] });
    expect(await page.evaluate(() => window.chance.calls)).toBe(0);
  });

  test("remove the bowler who was named, even if one has moved her", async ({ app, page }) => {
    await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await app.open("#/bowling");
    await app.field("line").fill("Ana: 1\nBea: 2\nCid: 3");
    await app.click("bowlers");
    const other = await app.newTab("#/bowling");
    await other.click("bowlers");
    await other.page.getByRole("button", { name: "Move Cid up" }).click();
    await expect.poll(() => app.storedEntries()).toEqual([["1", "3", "2"]]);
    await app.shows({ reading: ["1", "2", "3"] });
    await page.getByRole("button", { name: "Remove Bea" }).click();
    await page.getByRole("button", { name: "Erase the game of Bea" }).click();
    await app.click("confirm");
    await expect(app.field("line")).toHaveValue("Ana: |1\nCid: |3");
  });

  test("can't stake one balance twice, even if one has missed the news", async ({ app, page }) => {
    await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await app.open("#/roulette");
    await app.spot("1").click();
    await app.click("all-in");
    const other = await app.newTab("#/roulette");
    await other.spin(2);
    await expect.poll(async () => (await saved(app, "roulette")).spins).toHaveLength(1);
    await app.shows({ balance: 100000 });
    await app.spin(1);
    await app.shows({ balance: 0, spins: 1, pocket: 2 });
  });
});

test("with storage blocked, the games play, say so, and offer a backup", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await app.open("#/bowling");
  await expect(app.status("not being saved")).toBeVisible();
  await app.bowl(10, 7);
  await page.locator("nav .snakes").click();
  await app.click("play-out");
  await app.field("result").waitFor();
  await page.locator("nav .roulette").click();
  await app.spot("1").click();
  await app.spin(1);
  await app.shows({ balance: 102000 });
  expect(await app.download(app.action("rescue"))).toContain('"10,7"');
});

test("with storage full, play goes on, what was stored stays whole, and saving resumes", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste(`Ana: ${MIXED}`);
  await fillStorage(page);
  const before = await app.storage();
  await app.click("next-game");
  await app.bowl(10);
  await app.shows({ reading: "X" });
  await expect(app.status("not being saved")).toBeVisible();
  expect(await app.storage()).toEqual(before);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.bowl(10);
  await expect(app.status("not being saved")).toHaveCount(0);
  expect(await app.storedEntries()).toEqual([[expect.any(String)], ["10,10"]]);
});

test("storage that is cleared in mid-game is noticed, and the next ball saves everything again", async ({ app }) => {
  await app.open("#/bowling");
  await app.paste("Ana: = 150");
  await app.click("next-game");
  await app.bowl(10, 7);
  const other = await app.newTab("#/");
  await other.page.evaluate(() => localStorage.clear());
  await expect(app.status("storage was cleared")).toBeVisible();
  await app.bowl(2);
  await expect(app.status("have been saved again")).toBeVisible();
  await app.reload();
  await app.shows({ reading: "X|72", "series-total": 150 + 28 });
});

test("with storage full, the big screen goes on following the card, and says that it is not saved", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.bowl(4, 4);
  const tv = await app.newTab("#/bowling/tv");
  await fillStorage(page);
  await app.bowl(3, 3);
  await tv.shows({ total: 14 });
  await expect(tv.status("not being saved")).toBeVisible();
  await tv.reload();
  await tv.shows({ total: 14 });
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.bowl(1, 1);
  await tv.shows({ total: 16 });
  await expect(tv.status("not being saved")).toHaveCount(0);
});

for (const [kind, text, notice] of [
  ["damaged", '{"version":1,"data":{"tab', "is damaged"],
  ["rule-breaking", '{"version":1,"data":{"table":"house","spins":["7:999999>7"],"bets":"","undo":[],"quit":false}}', "is damaged"],
  ["newer", '{"version":99,"data":{}}', "newer version"],
]) {
  test(`a ${kind} save is kept aside untouched, and other games are unaffected`, async ({ app }) => {
    await app.open("#/bowling");
    await app.bowl(9);
    await app.store({ "recreo:roulette": text });
    await app.open("#/roulette");
    await app.spot("1").click();
    await app.open("#/bowling");
    await app.shows({ reading: "9" });
    await expect(app.status(notice)).toContainText("Roulette");
    expect(await app.download(app.action("download-unopened"))).toBe(text);
    await app.click("discard", "confirm");
    await expect(app.status(notice)).toHaveCount(0);
    expect((await saved(app, "roulette")).bets).toBe("1:1000");
  });
}

test("with storage full, Discard takes the damaged save and leaves the game being played", async ({ app, page }) => {
  await app.open("#/");
  await app.store({ "recreo:bowling": "{" });
  await fillStorage(page);
  await app.open("#/bowling");
  await app.bowl(10, 7);
  await app.click("discard", "confirm");
  await expect(app.status("is damaged")).toHaveCount(0);
  await app.shows({ reading: "X|7" });
});

test("the bowling saves that an older build set aside are merged, and its game of snakes is offered", async ({ app }) => {
  const released = fixture("saves/v1/storage.json");
  await app.open("#/bowling");
  await app.bowl(9);
  await app.open("#/snakes");
  await app.steer(2, 1);
  await app.steer(6, 2);
  await app.click("roll");
  const aside = ["history", "bowling", "snakes"].map((name) => [`recreo:aside:${name}:1`, released[`recreo:${name}`]]);
  await app.store({ ...history(1), ...Object.fromEntries(aside) });
  await app.open("#/bowling/history");
  await expect(app.action("reopen")).toHaveCount(5);
  await app.open("#/bowling");
  await app.shows({ reading: "9" });
  await app.open("#/snakes");
  await app.click("open-unopened");
  await app.shows({ position: [38, 14, 0] });
  await app.reload();
  await app.click("open-unopened");
  await app.shows({ position: [2, 0] });
});

test("version 1 saves open whole", async ({ app }) => {
  await app.open("#/");
  await app.store(fixture("saves/v1/storage.json"));
  const pages = { bowling: { reading: ["(8)/|X", "F7"] }, "bowling/history": { average: 167 }, snakes: { position: [38, 14, 0] }, roulette: { balance: 116000 } };
  for (const [name, fields] of Object.entries(pages)) {
    await app.open(`#/${name}`);
    await app.shows(fields);
  }
});

test("version 2 saves open whole, and so does their backup", async ({ app }) => {
  const backedUp = {
    bowling: { reading: ["X", "72"], "team-total": [0, 9 + 27] },
    "bowling/lane": { reading: "-" },
    "bowling/history": { games: 3 },
    snakes: { position: [38, 31] },
  };
  const holds = async (pages) => {
    for (const [name, fields] of Object.entries(pages)) {
      await app.open(`#/${name}`);
      await app.shows(fields);
    }
    await app.open("#/snakes/editor");
    await expect(app.field("board")).toHaveValue("5:3-14,22-6");
    await expect(app.page.locator("html")).toHaveAttribute("lang", "es");
  };
  await app.open("#/");
  await app.store(fixture("saves/v2/storage.json"));
  await holds({ ...backedUp, roulette: { balance: 117000, staked: 1000, pocket: "00" } });
  await app.page.evaluate(() => localStorage.clear());
  await app.open("#/settings");
  await app.upload(JSON.stringify(fixture("saves/v2/backup.json")));
  await expect(app.status("restaurado")).toBeVisible();
  await holds(backedUp);
});

test("format 3 opens whole, and so does its backup", async ({ app }) => {
  const backedUp = {
    bowling: { reading: ["X", "72"], "team-total": [0, 9 + 27] },
    "bowling/lane": { reading: ["-", ""] },
    "bowling/daily?date=2026-03-14": { made: 0, state: "playing" },
    "bowling/history": { games: 4, pins: 150 + 140 + 167 + 150 },
    // Only the imported match is decided. Its game is worth 2, and its series 1.
    "bowling/standings": { team: ["Owls", "Foxes"], points: [3, 0] },
    snakes: { position: [3, 1], dice: "2-6" },
  };
  const holds = async (pages) => {
    for (const [name, fields] of Object.entries(pages)) {
      await app.open(`#/${name}`);
      await app.shows(fields);
    }
    await app.open("#/bowling/daily?date=2026-03-14");
    await expect(app.main).toContainText("Spare 2 de 10");
    await app.open("#/snakes/editor");
    await expect(app.field("board")).toHaveValue("5:3-14,22-6");
  };
  await app.open("#/");
  await app.store(fixture("saves/v3/storage.json"));
  await holds({ ...backedUp, roulette: { balance: 101000, staked: 1000, pocket: 1 } });
  await app.page.evaluate(() => localStorage.clear());
  await app.open("#/settings");
  await app.upload(JSON.stringify(fixture("saves/v3/backup.json")));
  await expect(app.status("restaurado")).toBeVisible();
  await holds(backedUp);
});

test("a league of format 2 keeps its winners, its note and the text in its box", async ({ app, page }) => {
  await app.open("#/");
  await app.store(fixture("saves/v2-league/storage.json"));
  await app.open("#/bowling?lang=en");
  await expect(app.field("line")).toHaveValue("Ana: X|7\nBen: X|7?\nDee: |81");
  await app.open("#/bowling/history?lang=en");
  await app.shows({ games: 11, pins: 814 });
  for (const words of ["Liga de los jueves", "Series winner: Eva, with 187", "Winning team: Foxes, with 109"]) await expect(page.getByText(words)).toBeVisible();
  expect(Object.keys(await app.storage()).filter((key) => /:(bowling|history|lane)$/.test(key))).toEqual([]);
});

test.describe("a backup", () => {
  test("holds all but the sitting, and comes back after everything is erased", async ({ app, page }) => {
    await app.open("#/roulette");
    await app.spot("1").click();
    await app.open("#/settings?lang=en");
    await app.upload(BACKUP);
    await expect(app.status("restored")).toBeVisible();
    const backup = await app.download(app.action("backup"));
    expect(Object.keys(JSON.parse(backup).data)).toEqual(["board", "bowling-preferences", "daily-spares", "lane-game", "roulette-preferences", "scorekeeper", "series", "settings", "snakes", "snakes-preferences", "standings-terms"]);
    await expect(page.getByText("Last backup:")).toBeVisible();
    await app.store({ "neighbour:key": "kept" });
    const before = await app.storage();
    await app.click("erase", "cancel");
    expect(await app.storage()).toEqual(before);
    await app.click("erase", "confirm");
    expect(await app.storage()).toEqual({ "neighbour:key": "kept" });
    await app.upload(backup);
    await expect(app.status("restored")).toBeVisible();
    // The revision differs with each write.
    expect({ ...(await app.storage()), "recreo:roulette": before["recreo:roulette"] }).toEqual({ ...before, "recreo:series": expect.any(String) });
  });

  test("adds its games once, says how many, and replaces the rest only after asking", async ({ app }) => {
    await app.open("#/snakes?lang=en");
    await app.click("roll");
    await app.store(history(3));
    await app.open("#/bowling?lang=en");
    const own = await app.storedEntries();
    await app.bowl(4);
    const { rolls } = await saved(app, "snakes");
    await app.open("#/settings?lang=en");
    for (const [answer, cards, expectedRolls, news] of [
      ["cancel", own.length + 1, rolls],
      ["merge", own.length + 4, rolls, /history was added\. The rest stays as it was\..*added: [1-9]/],
      ["confirm", own.length + 4, "14", /is restored\..*added: 0\. Brought up to date: 0\. Kept in two versions: 0/],
    ]) {
      await app.upload(BACKUP);
      await app.click(answer);
      if (news) await expect(app.status(news)).toBeVisible();
      expect([(await app.storedEntries()).length, (await saved(app, "snakes")).rolls]).toEqual([cards, expectedRolls]);
    }
    await app.open("#/bowling");
    await app.shows({ reading: "4" });
  });

  test("of nothing but brackets is refused", async ({ app }) => {
    await app.open("#/settings");
    await app.upload(`{"x":${"[".repeat(9_900_000)}`);
    await expect(app.alert).toContainText("damaged");
  });

  test("changes nothing if any of it is bad, or if only part of it fits", async ({ app, page }) => {
    await app.open("#/settings");
    await app.upload(BACKUP.replace('"rolls":"14"', '"rolls":"17"'));
    await expect(app.alert).toContainText("damaged");
    await app.store({ room: "x".repeat(600) });
    await fillStorage(page);
    await page.evaluate(() => localStorage.removeItem("room"));
    await app.upload(BACKUP);
    await expect(app.alert).toContainText("blocked or full");
    expect(Object.keys(await app.storage())).toEqual(["filler"]);
  });
});

test("a history brings a request for lasting storage, and advice", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await app.open("#/bowling");
  await app.field("line").fill(`Ana: ${MIXED.slice(0, -1)}`);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await app.bowl(1);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await app.goTo("History");
  await expect(page.getByText("haven’t made a backup")).toBeVisible();
});
