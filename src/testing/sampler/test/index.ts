import { at } from "tablewright";
import { defineTests, type NamedPosition, reachState, seatWithBot } from "tablewright/testing";
import { HAND_SIZE, type State } from "../rules";
import type { SamplerTable } from "../ui";

function reaching(players: number, stop: (state: State) => boolean): NamedPosition {
  return (driver) => reachState<SamplerTable>(driver, players, {}, stop);
}

export default defineTests<SamplerTable>({
  positions: {
    lobby: (driver) => seatWithBot(driver, 2, {}),
    start: reaching(2, () => true),
    "mid-game": reaching(4, ({ round, phase }) => round === 3 && phase === "choose"),
    end: reaching(3, () => false),
  },
  expensivePositions: ["mid-game"],
  traits: ["secrets", "private events", "random moves", "undoable moves", "forced moves"],
  changeUnseen: ({ stock }) => stock.reverse(),
  changeSecrets: ({ match }, seat) => {
    if (match === undefined) return;
    const { hands, stock } = match.state;
    hands[seat] = stock.splice(0, Math.min(HAND_SIZE, at(hands, seat).length), ...at(hands, seat));
  },
});
