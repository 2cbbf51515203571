// npm start [-- --quick]. PORT chooses the port.

import { parseArgs } from "node:util";
import { Failure, main } from "./commands.mjs";
import { providePrerequisites } from "./prerequisites.mjs";
import { files, listen } from "./server.mjs";
import { buildSite } from "./site.mjs";

const USUAL_PORT = 8080;

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: "boolean" } } });
  providePrerequisites();
  await buildSite(values);
  const { PORT } = process.env;
  const { origin } = await listen(files("dist"), Number(PORT ?? USUAL_PORT)).catch((error) => {
    if (PORT) throw new Failure(`Cannot serve on PORT=${PORT}: ${error.message}`);
    return listen(files("dist"));
  });
  console.log(`\nHill & Stones is at ${origin}/ (Ctrl+C stops it)`);
});
