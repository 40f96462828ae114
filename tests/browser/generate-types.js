// Writes the pages' types from their contracts. With `--check`, it fails if they are stale.
// A further argument names another checkout.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

const DOCUMENTS = { cockpit: "cockpit-v2.json", classroom: "classroom-v1.json" };
const OPTIONS = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
const generated = join(positionals[0] ?? join(import.meta.dirname, "../.."), "generated");
mkdirSync(join(generated, "types"), { recursive: true });

for (const [name, document] of Object.entries(DOCUMENTS)) {
  const source = readFileSync(join(generated, "skillpilot_generated/documents", document), "utf8");
  const types = COMMENT_HEADER + astToString(await openapiTS(JSON.parse(source), OPTIONS));
  const path = join(generated, "types", `${name}.d.ts`);
  if (!values.check) writeFileSync(path, types);
  else if (readFileSync(path, "utf8") !== types) {
    console.error(`${path} is stale. Run \`npm run --prefix tests/browser types\`.`);
    process.exitCode = 1;
  }
}
