import { expect, test } from "./support/recreo.js";
import { backupOf, fullCard, longSitting, longSnakes, seriesOf } from "./support/saves.js";

const addBowler = async (app, name) => {
  await app.click("bowlers");
  await app.field("new-bowler").fill(name);
  await app.click("add-bowler");
};

const LIMITS = [
  { name: "12 bowlers", page: "bowling", saves: fullCard(), exceed: (app) => addBowler(app, "Ana") },
  { name: "40 characters", page: "bowling", exceed: (app) => addBowler(app, "ñ".repeat(41)) },
  { name: "20,000 characters", page: "bowling", exceed: (app) => app.field("line").fill("X".repeat(20_001)) },
  { name: "limit is 20,000", page: "bowling", exceed: (app) => app.upload("X".repeat(1_000_000)) },
  { name: "link can have up to 20,000", page: "", exceed: (app) => app.open(`#/bowling?line=${"X".repeat(20_000)}`) },
  { name: "5,000 games", page: "bowling", saves: seriesOf(5000, 2), exceed: (app) => app.click("next-game", "confirm") },
  { name: "10,000 rolls", page: "snakes", saves: longSnakes(10_000), exceed: (app) => app.click("roll") },
  { name: "limit of 5,000 games", page: "settings", exceed: (app) => app.upload(backupOf(5100)) },
  { name: "10 MB", page: "settings", exceed: (app) => app.upload(" ".repeat(10_000_001)) },
  { name: "10,000,000", page: "snakes/odds", exceed: (app) => app.field("runs").fill("10000001").then(() => app.click("simulate")) },
  { name: "10,000 stakes", page: "roulette/odds", exceed: (app) => app.field("target").fill("100000001") },
  { name: "$1,000,000,000", page: "roulette", saves: longSitting(100), exceed: (app) => app.field("stake").fill("1000000001").then(() => app.spot("1").click()) },
];

for (const { name, page, saves = {}, exceed } of LIMITS) {
  test(`the limit “${name}” is named, and nothing changes`, async ({ app }) => {
    await app.open("#/");
    await app.store(saves);
    await app.open(`#/${page}`);
    const before = await app.storage();
    await exceed(app);
    await expect(app.alert).toContainText(name);
    expect({ ...(await app.storage()), "recreo:tab": undefined }).toEqual({ ...before, "recreo:tab": undefined });
  });
}

test("the 2,000th spin ends the sitting, and says why", async ({ app, page }) => {
  await app.open("#/");
  await app.store(longSitting(1999));
  await app.open("#/roulette");
  await app.click("repeat", "spin");
  await app.shows({ state: "quit", spins: 2000 });
  await expect(page.getByText("A sitting ends after 2,000 spins.")).toBeVisible();
});

test("thirteen pasted bowlers, or thousands of bad lines, leave the card as it was", async ({ app }) => {
  await app.open("#/bowling");
  await app.bowl(7);
  for (const [text, message] of [["X\n".repeat(13), "up to 12 bowlers"], ["?\n".repeat(500), "can’t be read: 488"]]) {
    await app.field("line").fill(text);
    await expect(app.alert).toContainText(message);
    await app.shows({ reading: "7" });
  }
});
