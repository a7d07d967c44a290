// Aedes over WebSocket, on loopback. It prints its port, or else why it cannot listen.
import { Aedes } from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

const MAX_PACKET_BYTES = 64 * 1024;

// The parent holds this pipe open, so it closes however the parent ends.
process.stdin.on("close", () => process.exit()).resume();

const broker = await Aedes.createBroker({
  // maxPayload is not enough, since one packet may come in several WebSocket messages.
  authorizePublish: (client, { topic, payload }, done) =>
    done(payload.length > MAX_PACKET_BYTES || topic.startsWith("$") ? new Error("refused") : null),
});
const server = new WebSocketServer({
  host: "127.0.0.1",
  port: Number(process.argv[2]),
  maxPayload: MAX_PACKET_BYTES,
});
server.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
server.on("listening", () => console.log(server.address().port));
server.on("error", (error) => {
  console.log(error.code === "EADDRINUSE" ? "it is in use" : error.message);
  process.exit(1);
});
