import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";

const host = "127.0.0.1";

/**
 * A browser's only way to anything but localhost. It leads each name in `ports` to that port of this machine, and
 * refuses every other, so a browser's own calls home go nowhere.
 */
export async function startProxy(ports) {
  const portOf = (address) => new Map(Object.entries(ports)).get(URL.parse(address)?.hostname);

  const proxy = createServer((asked, answer) => {
    const port = portOf(asked.url);
    if (!port) return answer.writeHead(403).end();
    const { pathname, search } = new URL(asked.url);
    const passed = request({ host, port, path: pathname + search, method: asked.method, headers: asked.headers });
    passed.on("response", (reply) => pipeline(reply, answer.writeHead(reply.statusCode, reply.headers), () => {}));
    passed.on("error", () => answer.destroy());
    asked.pipe(passed);
  });

  // For a WebSocket, Firefox and Chromium ask for a tunnel, and WebKit for an upgrade.
  proxy.on("connect", ({ url }, socket) => {
    const port = portOf(`http://${url}`);
    if (!port) return socket.destroy();
    const tunnel = connect(port, host, () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    pipeline(socket, tunnel, socket, () => {});
  });
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const port = portOf(`http://${headers.host}`);
    if (!port) return socket.destroy();
    const { pathname, search } = new URL(url, `http://${headers.host}`);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const tunnel = connect(port, host);
    tunnel.write(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, tunnel, socket, () => {});
  });

  await once(proxy.listen(0, host), "listening");
  return { address: `${host}:${proxy.address().port}`, close: () => proxy.close().closeAllConnections() };
}
