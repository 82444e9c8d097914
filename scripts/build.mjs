// `npm run build`: installs any missing tools, and builds everything into dist/.
import { build } from "./dist.mjs";

build();
