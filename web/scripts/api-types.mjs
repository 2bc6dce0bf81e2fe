// Turns a list of OpenAPI documents (standard input) into a list of TypeScript files' texts (standard output).
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const texts = [];
for (const { source, document, rootTypes } of await json(process.stdin)) {
  const options = { defaultNonNullable: false, silent: true, rootTypes, rootTypesNoSchemaPrefix: rootTypes };
  const types = await openapiTS({ ...document, paths: {} }, options);
  texts.push(`// Generated from ${source} by \`npm run types\`. Do not edit.\n${astToString(types)}`);
}
process.stdout.write(JSON.stringify(texts));
