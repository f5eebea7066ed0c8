// Runs each file of measures/, or only those named: `npm run bench -- scrubbing`.
import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { parse } from "node:path";
import { launchChromium } from "../scripts/browser.js";
import { openBlank, openNotebook, serve } from "./notebook.js";
import { formatTable } from "./table.js";

const folder = new URL("measures/", import.meta.url);
const known = readdirSync(folder).map((file) => parse(file).name);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no measure called ${unknown}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const browser = await launchChromium();
const server = await serve();
const open = (route, options) => openNotebook(browser, server.address + route, options);
open.blank = (options) => openBlank(browser, options);
open.address = server.address;
try {
  const machine = `${cpus().length} cores of ${cpus()[0].model}`;
  console.log(`Chromium ${browser.version()}, Node ${process.versions.node}, ${machine}`);
  for (const name of asked.length > 0 ? asked : known) {
    const { title, measure } = await import(new URL(`${name}.js`, folder));
    console.log(`\n${title} (load average at the start: ${loadavg()[0].toFixed(1)})\n`);
    const rows = await measure(open);
    const tables = Array.isArray(rows[0]) ? rows : [rows];
    console.log(tables.map(formatTable).join("\n\n"));
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  server.stop();
  await browser.close();
}
