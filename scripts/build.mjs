// npm run build [-- --quick]

import { parseArgs } from "node:util";
import { main } from "./commands.mjs";
import { providePrerequisites } from "./prerequisites.mjs";
import { buildSite } from "./site.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: "boolean" } } });
  providePrerequisites();
  await buildSite(values);
});
