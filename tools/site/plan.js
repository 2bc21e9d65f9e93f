// plan.js FOLDER: prints the packages that the site runs. It fails if the site can't go there, ahead of the long builds.
import { crates } from "./gallery.js";
import { checkRoom } from "./output.js";

try {
  checkRoom(process.argv[2]);
  console.log(crates.join("\n"));
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
