// npm run build [-- [--quick] [--site-only]]

import { parseArgs } from "node:util";
import { main } from "./commands.mjs";
import { providePrerequisites } from "./prerequisites.mjs";
import { buildSite } from "./site.mjs";

await main(async () => {
  const { values } = parseArgs({
    options: { quick: { type: "boolean" }, "site-only": { type: "boolean" } },
  });
  providePrerequisites();
  await buildSite({ quick: values.quick, siteOnly: values["site-only"] });
});
