// Fails, saying why, on a Node outside package.json's range. Written so that any Node can run it.
const range = require("../package.json").engines.node;

const number = (version) => version.match(/\d+/g).reduce((sum, part) => sum * 1000 + Number(part), 0);
const major = (version) => Math.floor(number(version) / 1e6);
const ours = process.versions.node.split("-")[0];
const fits = (part) => number(ours) >= number(part) && (!part.includes("^") || major(ours) === major(part));

if (!range.split("||").some(fits)) {
  console.error(`Building the browser table needs Node ${range}, and this is Node ${ours}. See https://nodejs.org`);
  process.exit(2);
}
