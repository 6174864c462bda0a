// The entry of the rules alone, which `scenario` and the replay checks run.
import { rulesRunner } from "../../engine/rules-runner";
import { china } from "./rules/game";
import { positions } from "./rules/positions";

export const { trial, replay } = rulesRunner(china, positions);
