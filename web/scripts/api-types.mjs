// Turns the server's OpenAPI document (standard input) into the client's types (standard output).
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const document = await json(process.stdin);
const types = await openapiTS({ ...document, paths: {} }, { defaultNonNullable: false, silent: true });
process.stdout.write(
  `// Generated from the server's schemas by \`npm run types\`. Do not edit.\n${astToString(types)}`,
);
