// The entry of the rules alone, which `scenario` and the replay checks run.
import { rulesRunner } from "../../engine/rules-runner";
import { chinatown } from "./rules/game";
import { positions } from "./rules/positions";

export const { trial, replay } = rulesRunner(chinatown, positions);
