// Serves dist/ on this machine. The variable PORT chooses the port.

import { createServer } from "node:http";
import sirv from "sirv";

const port = Number(process.env.PORT ?? 8080);
// Notes served from another port may embed this copy.
const server = createServer(
  sirv("dist", { dev: true, setHeaders: (reply) => reply.setHeader("Access-Control-Allow-Origin", "*") }),
)
  .on("error", (error) => {
    console.error(`${error.message}\nChoose another port: PORT=${port + 1} npm start`);
    process.exit(1);
  })
  .listen(port, "127.0.0.1", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Watari is at http://127.0.0.1:${address.port}/`);
  });
