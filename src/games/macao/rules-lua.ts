// The entry of the rules alone, which `scenario` and the replay checks run.
import { rulesRunner } from "../../engine/rules-runner";
import { macao } from "./rules/game";
import { positions } from "./rules/positions";

export const { trial, replay } = rulesRunner(macao, positions);
