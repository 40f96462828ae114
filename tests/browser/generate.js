// Writes what the pages need from Node.js: the types of their contracts, and the panel as one file.
// With `--check`, it fails if any is stale. A further argument names another checkout.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

const DOCUMENTS = { cockpit: "cockpit-v2.json", classroom: "classroom-v1.json" };
const OPTIONS = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" }, panel: { type: "boolean" } },
  allowPositionals: true,
});
const root = resolve(positionals[0] ?? join(import.meta.dirname, "../.."));
const read = (...path) => readFileSync(join(root, ...path), "utf8");

function write(name, text) {
  const path = join(root, "generated", name);
  if (!values.check) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run \`nox -s generate\`.`);
    process.exitCode = 1;
  }
}

function bundled(path) {
  const entryPoints = [join(root, "src/skillpilot/web", path)];
  const form = { format: "esm", minify: true, lineLimit: 200, target: "es2022" };
  return buildSync({ entryPoints, bundle: true, write: false, ...form }).outputFiles[0].text;
}

const panel = read("src/skillpilot/web/panel.html")
  .replace("<html", "<!-- Generated from web/panel.html by `nox -s generate`. Do not edit. -->\n$&")
  .replace(
    /<link rel="stylesheet" href="(.*?)"(.*?)>/g,
    (_, path, media) => `<style${media}>${bundled(path)}</style>`,
  )
  .replace(/ src="(.*?\.js)">/, (_, path) => `>${bundled(path)}`);
write("panel.html", panel);

// The MCP contract holds the panel, and the types come from the contracts, so `--panel` runs first.
for (const [name, document] of values.panel ? [] : Object.entries(DOCUMENTS)) {
  const source = JSON.parse(read("generated/skillpilot_generated/documents", document));
  write(`types/${name}.d.ts`, COMMENT_HEADER + astToString(await openapiTS(source, OPTIONS)));
}
