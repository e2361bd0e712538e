// The installed game's page starts here.
import { start } from "./app.js";
import { server } from "./server.js";

await start(server);
