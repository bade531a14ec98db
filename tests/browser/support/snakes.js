export async function againstComputer(app) {
  await app.click("new-game");
  await app.page.getByLabel("Computer").nth(1).check();
  await app.page.getByLabel("Draw who starts").uncheck();
  await app.click("confirm");
}

export async function namePlayers(app, ...names) {
  await app.click("new-game");
  for (const [seat, name] of names.entries()) await app.field("name").nth(seat).fill(name);
  await app.click("confirm");
}

export const savedMatch = async (app) => JSON.parse((await app.storage())["recreo:snakes"] ?? "{}").data;

export async function sharedLink(app) {
  await app.click("share");
  const { hash } = new URL(await app.field("share-link").inputValue());
  await app.click("close");
  return hash;
}

export const printedPages = async (page, options) => (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g).length;
