// Starts the table page. Its transport is the network, or on the static site a worker.

import { request, staticSite } from "../ui/api.js";
import { ReconnectingSocket } from "../ui/socket.js";
import { startTable } from "./page.js";

startTable(
  staticSite ?? {
    request,
    connect: (table, listener) =>
      new ReconnectingSocket(`api/tables/${encodeURIComponent(table)}/socket?wait`, listener),
  },
);
