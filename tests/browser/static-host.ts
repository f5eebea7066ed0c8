import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** A plain file server over a folder, which can be unplugged and plugged in again at one address. */
export async function startHost(folder, headers = {}) {
  const files = sirv(folder, { dev: true });
  const host = {
    /** "down" drops each connection; "silent" never answers, as a network that only seems to be there. */
    state: "up",
    asked: [],
    /** A pattern for the paths that it fails to serve. */
    withheld: undefined,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer((request, response) => {
    if (host.state === "down") request.socket.destroy();
    if (host.state !== "up") return;
    host.asked.push(request.url);
    if (host.withheld?.test(request.url)) return void response.writeHead(503).end();
    response.setHeaders(new Map(Object.entries(headers)));
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/` });
}
