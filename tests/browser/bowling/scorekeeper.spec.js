import { MIXED, NINES, PHONE, expect, fixture, test } from "../support/recreo.js";

const running = (page) => page.locator("[data-frame][data-value]").evaluateAll((all) => all.map((one) => Number(one.dataset.value)));

test("the keypad scores a game to its end, and the text follows", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.shows({ total: 0, best: 300, state: "playing", reading: "" });
  await app.bowl(10, 7);
  await expect(app.action("ball", 4)).toBeDisabled();
  await app.bowl(3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1);
  await app.shows({ total: 167, best: 167, state: "finished", reading: MIXED });
  expect(await running(page)).toEqual([20, 39, 48, 66, 74, 84, 90, 120, 148, 167]);
  await expect(app.field("line")).toHaveValue(MIXED);
  await app.goTo("Odds");
  await app.shows({ games: "1164733232308" });
});

test("every reference line is read or refused on the page", async ({ app }) => {
  await app.open("#/bowling");
  const { lines, refused } = fixture("bowling.json");
  for (const { text, reading, total, best } of lines) {
    await app.field("line").fill(text);
    await app.shows({ reading, total, best });
  }
  for (const { text, frame } of refused) {
    await app.field("line").fill(text);
    await app.field("line").blur();
    await expect(app.alert).toContainText(`Line 1, frame ${frame}:`);
  }
});

test("the examples are one tap away", async ({ app }) => {
  await app.open("#/bowling");
  for (const total of [300, 90, 150, 167]) {
    await app.press(app.action("example", total));
    await app.shows({ total, state: "finished" });
  }
});

test("an error waits for a pause, points at its place and leaves the last good card", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/bowling");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.field("line").pressSequentially("X|7/|95");
  await app.shows({ reading: "X|7/|9" });
  await expect(app.alert).toHaveCount(0);
  await page.clock.runFor(1000);
  await expect(app.alert).toContainText("frame 3: Too many pins");
  await expect(app.alert.locator("mark")).toHaveText("5");
  await expect(page.getByText("Last good card")).toBeVisible();
  await app.reload();
  await expect(app.field("line")).toHaveValue("X|7/|95");
  await app.shows({ reading: "X|7/|9" });
});

test("undo and redo cover a paste, also after a reload", async ({ app }) => {
  await app.open("#/bowling");
  await app.bowl(10, 7);
  await app.paste(MIXED);
  await app.reload();
  await app.click("undo");
  await app.shows({ reading: "X|7" });
  await app.click("undo", "redo", "redo");
  await app.shows({ total: 167 });
});

test("selecting a frame lights its balls and gives the sum", async ({ app, page }) => {
  await app.open(`#/bowling?line=${encodeURIComponent(MIXED)}`);
  await expect(page.getByText("Tap a frame to check")).toBeVisible();
  await page.locator('[data-frame="1"]').click();
  await expect(app.status("Strike: 10 + 7 + 3 = 20")).toBeVisible();
  await expect(page.locator(".counted")).toHaveCount(3);
  await expect(page.getByText("The keys now correct this frame")).toBeVisible();
  // On the mark itself.
  await page.locator('[data-frame="2"]').click({ position: { x: 20, y: 15 } });
  await expect(app.status("Spare: 7 + 3 + 9 = 19")).toBeVisible();
});

test("correcting an early frame asks for the missing ball and doesn't end the game", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.field("line").fill("X|".repeat(9) + "X");
  await page.locator('[data-frame="2"]').click();
  await app.bowl(7);
  await expect(app.status("what was ball 2?")).toBeVisible();
  await app.shows({ reading: "X|".repeat(9) + "X||" });
  await app.bowl(2);
  await app.shows({ reading: `X|72|${"X|".repeat(7)}X||`, state: "playing" });
  await app.click("undo");
  await app.shows({ best: 300 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("four bowlers keep score, with a correction and a reload on the way", async ({ app, page }) => {
    await app.open("#/bowling");
    await app.click("add-bowlers");
    await app.field("name").fill("Ana");
    for (const name of ["Luis", "Eva", "Iñaki"]) {
      await app.field("new-bowler").fill(name);
      await page.keyboard.press("Enter");
    }
    await app.click("close");
    const keypad = await app.action("ball", 5).boundingBox();
    const tap = async (...balls) => {
      for (const pins of balls) await app.action("ball", pins).tap();
    };
    for (let frame = 1; frame <= 9; frame++) {
      // Luis's third frame is entered as a strike by mistake.
      await tap(10, ...(frame === 3 ? [10] : [9, 0]), 5, 5, 3, 4);
      expect(await app.action("ball", 5).boundingBox()).toEqual(keypad);
      if (frame === 4) {
        await app.action("pick").nth(1).tap();
        await page.locator(".bowler").nth(1).locator('[data-frame="3"]').tap();
        await app.action("correct").tap();
        await tap(9, 0);
      }
      if (frame === 6) await app.reload();
    }
    await expect(page.locator('[data-frame="1"]:visible')).toHaveCount(1);
    await tap(10, 10, 10, 9, 0, 5, 5, 5, 3, 4);
    await app.shows({ total: [300, 90, 150, 70] });
    await expect(app.status("Ana wins with 300")).toBeVisible();
    await app.click("next-game");
    await tap(4, 4);
    await app.shows({ total: [8, 0, 0, 0], series: [308, 90, 150, 70] });
  });

  test("four bowlers show whole above the keypad, and the handicap's switch stays in view", async ({ app, page }) => {
    await app.open("#/bowling?line=Ana:X%0ALuis:81%0AEva:7/%0AIñaki:9");
    for (const bowler of await page.locator(".summary, .in-view .frames").all()) await expect(bowler).toBeInViewport({ ratio: 1 });
    await app.click("bowlers");
    await page.getByLabel("Play with a handicap").tap();
    for (const label of ["Play with a handicap", "Basis", "Average for Ana"]) await expect(page.getByLabel(label)).toBeInViewport({ ratio: 1 });
  });

  test("the pin deck takes a foul, and its head pin can still be tapped", async ({ app }) => {
    await app.open("#/bowling");
    await app.click("entry-mode");
    await app.action("foul").tap();
    await app.action("pin", 1).tap();
    await app.action("enter-leave").tap();
    await app.shows({ reading: "F9" });
  });

  test("the pin deck finds a split, and the history counts the leave", async ({ app, page }) => {
    await app.open("#/bowling");
    await app.click("entry-mode");
    for (const pin of [7, 10]) await app.action("pin", pin).tap();
    await app.click("enter-leave");
    await expect(page.getByRole("button", { name: /is already down/ })).toHaveCount(8);
    await expect(app.action("pin", 5)).toBeDisabled();
    await app.click("enter-leave");
    await app.shows({ reading: "(8)/" });
    await app.append(`|${"9-|".repeat(9)}`);
    await app.goTo("History");
    await app.unfold("All leaves");
    await expect(page.getByRole("row", { name: /7-10/ }).locator("th, td")).toContainText(["7-10", "0", "1", "100%"]);
  });
});

test("bowlers are skipped, catch up, move and leave; a tie is a tie", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.field("line").fill("Ana:\nLuis:\nEva:");
  await app.click("skip");
  await app.bowl(10, 10, 10);
  await app.action("pick").first().click();
  await app.bowl(1, 2);
  await app.shows({ reading: ["12", "X|X", "X"] });
  await app.click("bowlers");
  await app.action("move-down").first().click();
  await expect(page.getByRole("button", { name: "Move Ana down" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Move Ana up" })).toBeFocused();
  await page.getByRole("button", { name: "Remove Eva" }).click();
  await page.getByRole("button", { name: "Erase the game of Eva" }).click();
  await app.click("confirm", "close");
  await expect(app.field("line")).toHaveValue("Luis: X|X\nAna: |12");
  await app.field("line").fill(`Luis: ${NINES}\nAna: ${NINES}`);
  await expect(app.status("Luis and Ana tie at 90")).toBeVisible();
});

test("a spreadsheet's file is scored, and its title and headings are passed over", async ({ app }) => {
  await app.open("#/bowling");
  await app.upload(`\ufeffLiga 2026\r\nNombre;1;2;3;Total\r\n;;;\r\n"Pérez; Ana";X;7/;9-\r\nIñaki;9-;9-;;;18\r\n`);
  await app.shows({ reading: ["X|7/|9-", "9-|9-"] });
  await expect(app.alert).toHaveCount(0);
  await app.upload(Buffer.from("\ufeffIñaki\tX\t72", "utf16le"));
  await expect(app.field("line")).toHaveValue("Iñaki: X|72");
});

test("the history gives statistics and handicaps, and cards reopen and go", async ({ app, page }) => {
  await app.open("#/bowling");
  for (const line of [`Ana: ${MIXED}`, `ANA: ${NINES}`]) {
    await app.field("line").fill(line);
    await app.click("next-game");
  }
  await app.click("new-series", "bowlers");
  await page.getByLabel("Play with a handicap").check();
  // The average is floor(257 / 2) = 128, and 90% of 72 is 64.8.
  await expect(page.getByText("+64 = 64")).toBeAttached();
  await app.field("average").fill("110");
  await app.field("percent").fill("70%");
  await app.click("close");
  await expect(page.getByText("+63 = 63")).toBeVisible();

  await app.goTo("History");
  await app.shows({ average: 128, "best-game": 167, "strike-rate": 5 / 21, "spare-rate": 2 / 16, "first-ball": 172 / 21 });
  await app.follow(page.getByRole("button", { name: /^Open.*Ana 167/ }));
  await app.shows({ total: 167 });
  await app.click("restart");
  await app.goTo("History");
  await app.shows({ "games-played": 2 });
  await page.getByRole("button", { name: /^Delete.*ANA 90/ }).click();
  await app.click("confirm");
  await app.shows({ "games-played": 1, average: 167 });
});

test("names stay text on the page, in a link, in the text, in print and in CSV", async ({ app, page }) => {
  const names = ["<b>Al</b>", "=1+1", `"O'B" | a:b`];
  await app.open("#/bowling");
  await app.field("line").fill(names.map((name) => `${name}: ${MIXED}`).join("\n"));
  await app.click("share");
  const [link, text] = [await app.field("share-link").inputValue(), await app.field("text").inputValue()];
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.click("copy-text");
  await expect(app.status("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".summary .name:visible")).toHaveText(names);
  await expect(page.locator("textarea:visible, dialog:visible, .keypad:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await app.click("close", "next-game");

  await app.goTo("History");
  const rows = (await app.download(app.action("csv").last())).trim().split("\r\n");
  expect(rows.slice(1).map((row) => row.slice(11))).toEqual([`<b>Al</b>`, `'=1+1`, `"""O'B"" | a:b"`].map((name) => `${name},${MIXED},167,Finished,standard,,,1,,1,,`));

  await app.open(new URL(link).hash);
  await expect(page.locator(".summary .name")).toHaveText(names);
  await app.field("line").fill(text);
  await app.shows({ reading: [MIXED, MIXED, MIXED] });
  await expect(page.locator(".name *")).toHaveCount(0);
});

test("the screen stays awake while a game lasts", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ((window.locks += 1), { release: async () => (window.locks -= 1) });
  });
  await app.open("#/bowling");
  await app.bowl(10);
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await app.field("line").fill(MIXED);
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("the statistics list bowlers in alphabetical order, accents and all", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.field("line").fill(["Zoe", "Óscar", "bea", "Álvaro"].map((name) => `${name}: ${MIXED}`).join("\n"));
  await app.click("next-game");
  await app.open("#/bowling/history");
  await expect(page.locator("[name=bowler]").getByRole("option")).toHaveText(["Álvaro", "bea", "Óscar", "Zoe"]);
});
