// The entry of the rules alone, which `scenario` and the replay checks run.
import { rulesRunner } from "../../engine/rules-runner";
import { macaoCards, positions } from "./rules/game";

export const { trial, replay } = rulesRunner(macaoCards, positions);
