// Starts the table page with the game's server as its transport.

import { request } from "../ui/api.js";
import { ReconnectingSocket } from "../ui/socket.js";
import { startTable } from "./page.js";

startTable({
  request,
  connect: (table, listener) =>
    new ReconnectingSocket(`api/tables/${encodeURIComponent(table)}/socket`, listener),
});
