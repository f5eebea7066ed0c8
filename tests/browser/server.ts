import { spawn } from "node:child_process";
import { once } from "node:events";

/** Serves the production build through the real command. */
export const serve = (...args) => serveWith(process.execPath, "dist/cli/main.js", "serve", ...args);

export async function serveWith(command, ...args) {
  const server = spawn(command, [...args, "--port", "0"]);
  const [line] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  const [address] = /http:\/\/127\.0\.0\.1:\S+/.exec(line) ?? [];
  if (!address) throw new Error(`The server gave no local address: ${line}`);
  return { address, stop: () => void server.kill() };
}

/** Vitest's global set-up: one server for every file. */
export async function setup(project) {
  const { address, stop } = await serve();
  project.provide("address", address);
  return stop;
}
