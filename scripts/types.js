// Writes the TypeScript types, from the Rust types' JSON Schema.

import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { output } from "./shell.js";

const text = output("cargo", ["run", "--quiet", "--locked", "--", "schema", "--all"]);
// The generator would narrow a field's type to that of its default.
const schema = JSON.parse(text, (key, value) => (key === "default" ? undefined : value));
const options = { additionalProperties: false, bannerComment: "// Generated from the Rust types." };
mkdirSync("www/generated", { recursive: true });
writeFileSync("www/generated/types.ts", await compile(schema, "Boundary", options));
