// The worker's entry point.
import { expose } from "comlink";
import { createService } from "./service.js";

// Progress is posted directly and not through a Comlink callback, because a busy worker cannot wait
// for a reply.
expose(createService((progress) => postMessage({ progress })));
