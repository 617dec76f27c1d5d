// Starts the table page. Its transport is the network, or on the static site a worker.

import { request, staticSite } from "../ui/api.js";
import { connectToTable } from "../ui/socket.js";
import { startTable } from "./page.js";

startTable(staticSite ?? { request, connect: connectToTable });
