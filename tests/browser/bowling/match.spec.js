// Teams, handicaps and series, and the ways to show them.
import { readFileSync } from "node:fs";

import { FIVES, MIXED, NINES, cardLink, expect, test } from "../support/recreo.js";
import { longName } from "../support/saves.js";

const cells = (page) => page.locator(".match tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));
const twelve = (game, name = (index) => `Bowler ${index}`) => Array.from({ length: 12 }, (_, index) => `${name(index)}: ${game}`);
const termsForTwelve = (team) => Object.fromEntries(twelve("").flatMap((_, index) => [[`team${index + 1}`, team(index)], [`handicap${index + 1}`, 100]]));

test("a handicap's winner is the same on the night, reopened and by link", async ({ app, page, browser }) => {
  await app.open("#/bowling");
  await app.field("line").fill(`Ana: ${MIXED}\nBen: X|${"5/|".repeat(8)}5/||X`);
  await app.click("bowlers");
  await page.getByLabel("Play with a handicap").check();
  await app.field("basis").fill("220");
  await page.getByLabel("Average for Ana").fill("190");
  await page.getByLabel("Average for Ben").fill("140");
  await app.click("close", "share");
  const result = { total: [167, 160], "with-handicap": [194, 232], winner: "Ben" };
  await app.shows(result);
  const link = await app.field("share-link").inputValue();
  await app.click("close", "next-game", "new-series", "bowlers");
  await page.getByLabel("Play with a handicap").uncheck();
  await app.open("#/bowling/history");
  await app.follow(page.getByRole("button", { name: /^Open.*Ben 160/ }));
  await app.shows(result);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole("status")).toContainText("Ben wins with 232");
  await friend.close();
});

test("two teams bowl a series, and the table names who won each game", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.field("line").fill(`Ana: ${MIXED}\nBen: ${NINES}\nCleo: ${FIVES}\nDee: ${NINES}`);
  await app.click("bowlers");
  await page.getByLabel("Play in teams").check();
  await page.getByLabel("Name of team 1").fill("Owls");
  await page.getByLabel("Play with a handicap").check();
  await page.getByLabel("Average for Cleo").fill("181");
  await app.click("close");
  await expect(page.locator(".handicap")).toHaveText([/^no handicap/, /^no handicap/, "+17 = 167", /^no handicap/]);
  await app.shows({ "team-total": [257, 257], winner: ["Owls", "Team B"] });
  await expect(app.status("Owls and Team B tie at 257")).toBeVisible();

  await app.click("next-game");
  await app.shows({ "team-total": [0, 17], winner: [] });
  for (const key of "44441111".repeat(10)) await page.keyboard.press(key);
  await app.shows({ "team-total": [160, 57], winner: "Owls" });
  expect(await cells(page)).toEqual([
    "Bowler|Game 1|Game 2|Series",
    "Ana|167 (167)|80 (80)|247 (247)",
    "Ben|90 (90)|80 (80)|170 (170)",
    "Owls|257 (257)|160 (160)|417 (417)",
    "Cleo|150 (167)|20 (37)|170 (204)",
    "Dee|90 (90)|20 (20)|110 (110)",
    "Team B|240 (257)|40 (57)|280 (314)",
    "Won by|Owls and Team B|Owls|Owls",
  ]);

  // Averages of 123, 85 and 55 from the history, and Cleo's as it was typed.
  await app.click("new-series");
  await app.shows({ "with-handicap": [69, 103, 17, 130], "team-total": [172, 147], series: [] });
});

test.describe("in game 2", () => {
  test.beforeEach(async ({ app, page }) => {
    await app.open("#/bowling");
    await app.click("bowlers");
    await page.getByLabel("Play in teams").check();
    for (const name of ["Ana", "Ben", "Cleo", "Dee"]) {
      await app.field("new-bowler").fill(name);
      await page.keyboard.press("Enter");
    }
    await app.click("close");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    for (const key of "44331111".repeat(10)) await page.keyboard.press(key);
    await app.shows({ "team-total": [80 + 20, 60 + 20] });
    await app.click("next-game", "bowlers");
  });

  test("a team's name, a bowler's name and an average are mended in game 1 too", async ({ app, page }) => {
    await page.getByLabel("Name of team 1").fill("Owls");
    await app.field("name").nth(1).fill("Benito");
    await page.getByLabel("Play with a handicap").check();
    await page.getByLabel("Average for Benito").fill("100");
    await app.click("close");
    await app.open("#/bowling/history");
    await app.follow(page.getByRole("button", { name: /^Open.*Benito 60/ }));
    await app.shows({ "team-total": [100, 80 + 90], winner: "Team B" });
    await expect(page.locator(".team-totals")).toContainText("Owls");
  });

  for (const [answer, pins] of [["confirm", 160], ["start-series", 100]]) {
    test(`a change of team asks what it means, and the answer is “${answer}”`, async ({ app, page }) => {
      await page.getByLabel("Team of Ben").selectOption({ label: "Team A" });
      await app.click(answer, "close");
      await app.open("#/bowling/history");
      await expect(page.locator(".night-game").filter({ hasText: "Ana 80" })).toContainText(`Team A, with ${pins}`);
    });
  }
});

test("a link gives teams, handicaps and the format", async ({ app, page }) => {
  await app.open(cardLink(["Ana: 9|9", "Ben: 81"], { handicap2: 27, team1: "Owls", team2: "Foxes", format: "no-tap" }));
  await app.shows({ reading: ["X|X", "81"], "with-handicap": [0, 36], "team-total": [0, 36], winner: [] });
  await app.open(cardLink(["Ana: 9-", "Ben: X|X"]));
  await expect(page.locator(".place")).toHaveText(["2", "1"]);
  await app.open(cardLink(["X"], { handicap1: "lots" }));
  await expect(app.alert).toContainText("handicap1=lots");
});

test("the big screen shows twelve bowlers whole, and follows another window", async ({ app, page }) => {
  await app.open(cardLink(twelve("X|72", longName), termsForTwelve((index) => (index < 6 ? "Owls" : "Foxes"))));
  await app.click("keep");
  const tv = await app.newTab("#/bowling/tv");
  await tv.page.setViewportSize({ width: 1920, height: 1080 });
  await page.bringToFront();
  await app.bowl(4, 4);
  await tv.shows({ total: [36, ...Array(11).fill(28)] });
  for (const row of await tv.page.locator(".bowler").all()) await expect(row).toBeInViewport({ ratio: 1 });
  expect(await tv.page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
  expect(await tv.field("total").first().evaluate((total) => parseFloat(getComputedStyle(total).fontSize))).toBeGreaterThan(36);
});

test.describe("the picture", () => {
  const link = cardLink([`<b>&"Ana: ${MIXED}`, `Ben: ${NINES}`], { team1: "Owls", team2: "Foxes" });

  /** Its size, and how many of its pixels are the red of a strike's mark, below the heading. */
  const measure = async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const pixels = new Uint32Array(canvas.getImageData(0, 200, image.width, image.height - 280).data.buffer);
    return { width: image.width, red: pixels.filter((pixel) => pixel === 0xff222fb3).length };
  };

  test("of the card or of the match is downloaded as a PNG", async ({ app, page }) => {
    await app.open(link);
    await app.click("share");
    const save = async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), app.click("picture")]);
      expect(download.suggestedFilename()).toMatch(/^bowling-\d{4}-\d\d-\d\d\.png$/);
      const bytes = readFileSync(await download.path());
      expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
      return page.evaluate(measure, [...bytes]);
    };
    const card = await save();
    expect([card.width, card.red > 1000]).toEqual([1080, true]);
    await expect(page.locator(".picture")).toContainText(`<b>&"Ana`);
    await page.getByLabel("The match").and(page.getByRole("radio")).check();
    expect(await save()).toEqual({ width: 1080, red: 0 });
  });

  test("goes to the share sheet where there is one, and nowhere if that is dismissed", async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ files }) => {
        window.shared = files.map(({ type, size }) => [type, size > 10_000]);
        throw new DOMException("dismissed", "AbortError");
      };
      HTMLAnchorElement.prototype.click = () => (window.downloaded = true);
    });
    await app.open(link);
    await app.click("share", "picture");
    await expect.poll(() => page.evaluate(() => [window.shared, window.downloaded])).toEqual([[["image/png", true]], undefined]);
  });
});

for (const [what, link] of Object.entries({
  "four bowlers": cardLink(twelve(MIXED).slice(0, 4), { handicap1: 20 }),
  "six bowlers": cardLink(twelve(MIXED).slice(0, 6)),
  "twelve teams with the longest names, all tied": cardLink(twelve(MIXED, longName), termsForTwelve(longName)),
})) {
  test(`a card of ${what} prints on one page, with its date`, async ({ app, page }) => {
    await page.clock.setFixedTime(new Date(2026, 2, 14, 20));
    await app.open(link);
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "A4", landscape: true }]) {
      const pdf = await page.pdf({ ...paper, margin: { top: "15mm", bottom: "15mm", left: "10mm", right: "10mm" } });
      expect.soft(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, JSON.stringify(paper)).toBe(1);
    }
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText("March 14, 2026").filter({ visible: true })).toBeVisible();
  });
}
