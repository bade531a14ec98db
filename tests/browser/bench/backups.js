import { backupOf } from "../support/saves.js";
import { memoryOf, onPage, report } from "./tools.js";

export async function backups(bench) {
  const files = {
    "restoring 5,000 games": [backupOf(5000), (app) => app.status("restored")],
    "refusing 9.9 million brackets": [`{"x":${"[".repeat(9_900_000)}`, (app) => app.alert],
  };
  for (const [label, [content, answer]] of Object.entries(files)) {
    await onPage(bench, {}, async (app) => {
      await app.open("#/settings?lang=en");
      await app.upload(content);
      await answer(app).waitFor();
      report(`${label}: memory`, (await memoryOf(app)) / 1000, "MB");
    });
  }
}
