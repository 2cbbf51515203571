// npm start [-- --quick]. PORT chooses the port.

import { parseArgs } from "node:util";
import { main } from "./commands.mjs";
import { providePrerequisites } from "./prerequisites.mjs";
import { files, serve } from "./server.mjs";
import { buildSite } from "./site.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: "boolean" } } });
  providePrerequisites();
  await buildSite(values);
  await serve(files("dist"));
});
