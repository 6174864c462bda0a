// The two games that tests use and that are not built in. They are loaded as any outside game is.

import { join } from "node:path";
import { gameIn } from "../../builder/games";
import { ROOT } from "../../files/project";

export const PIG_FOLDER = join(ROOT, "examples", "pig");

export const samplerTooling = gameIn(join(ROOT, "src", "testing", "sampler"));
