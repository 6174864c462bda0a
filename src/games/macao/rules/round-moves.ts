// The moves of a round other than the actions: the draft, the dice, and those that the table makes by itself.

import { at, between, combinations, optional, record, sum, without } from "tablewright";
import { COLOURS, MAX_PLAYERS, ROSE_SLOTS } from "../data/types";
import { cardOf } from "./components";
import { adjustmentsOf, chosenDice, type DiceChoice, roseWith, startDice } from "./dice";
import { gain } from "./gains";
import { perksOf } from "./perks";
import { inPhase, move, phaseRefusal, type Verdict } from "./play";
import { drawCards, endTurn, OFFICES_IN_ROW, punish } from "./rounds";
import { cardScores, largestGroup, totalOf } from "./scoring";
import {
  CardName,
  ColourList,
  ColourName,
  GROUP_POINTS,
  type Player,
  TABLEAU_SIZE,
  type View,
} from "./state";

const DRAWN = 4;
const CARD = ["card", CardName] as const;
const COLOUR_LIST = ["colours", ColourList] as const;
const Adjustment = record(["colour", ColourName], ["by", between(-ROSE_SLOTS, ROSE_SLOTS)]);

export function adjustmentRefusal(view: View, player: Player, { colours, adjust }: DiceChoice): Verdict {
  if (adjust === undefined) return undefined;
  const isLegal =
    colours.includes(adjust.colour) && adjustmentsOf(view, player, adjust.colour).includes(adjust.by);
  return isLegal ? undefined : { key: "badAdjustment" };
}

export const ROUND_MOVES = [
  move("takeCard", [CARD], {
    when: (view, seat) => phaseRefusal(view, seat, view.phase === "openingDraft" ? "openingDraft" : "draft"),
    check: ({ row }, { card }) => (row.includes(card) ? undefined : { key: "notInRow" }),
    choices: ({ row }, offer) => row.forEach((card) => offer({ card })),
    // With a full tableau the turn goes on, since a discard must follow.
    undo: ({ players }, _move, seat) =>
      at(players, seat).tableau.length < TABLEAU_SIZE ? "final" : "undoable",
    apply: (play, { card }) => {
      const { state, seat, log } = play;
      const player = at(state.players, seat);
      state.row = without(state.row, card);
      player.tableau = player.tableau.concat([card]);
      log("tookCard", { player: seat, card });
      if (player.tableau.length > TABLEAU_SIZE) state.phase = "overflow";
      else endTurn(play);
    },
  }),

  move("decline", [], {
    when: inPhase("draft"),
    check: ({ players }, _move, seat) =>
      perksOf(at(players, seat)).skipsDraft ? undefined : { key: "mustTake" },
    apply: (play) => {
      play.log("declined", { player: play.seat });
      endTurn(play);
    },
  }),

  move("discardCard", [CARD], {
    when: inPhase("overflow"),
    check: ({ players }, { card }, seat) =>
      at(players, seat).tableau.includes(card) ? undefined : { key: "notOnTableau" },
    choices: ({ players }, offer, seat) => at(players, seat).tableau.forEach((card) => offer({ card })),
    apply: (play, { card }) => {
      const { state, seat, log } = play;
      const player = at(state.players, seat);
      state.phase = "draft";
      state.discards = state.discards.concat([card]);
      player.tableau = without(player.tableau, card);
      log("discarded", { player: seat, card });
      punish(play, seat, "overflow", 1);
      endTurn(play);
    },
  }),

  // One cube of the first colour goes on slot 1, and two of the second on slot 2.
  move("startCubes", [COLOUR_LIST], {
    when: inPhase("openingCubes"),
    check: (_view, { colours }) => (colours.length === 2 ? undefined : { key: "twoColours" }),
    choices: (_view, offer) => {
      for (const first of COLOURS) for (const second of COLOURS) offer({ colours: [first, second] });
    },
    apply: (play, { colours }) => {
      const player = at(play.state.players, play.seat);
      player.rose = roseWith(player.rose, startDice(colours));
      play.log("put", { player: play.seat, dice: startDice(colours) });
      endTurn(play);
    },
  }),

  move("chooseDice", [COLOUR_LIST, ["adjust", optional(Adjustment)]], {
    when: inPhase("dice"),
    check: (view, choice, seat) => {
      const { colours } = choice;
      if (colours.length !== 2 || colours[0] === colours[1]) return { key: "twoDice" };
      return adjustmentRefusal(view, at(view.players, seat), choice);
    },
    choices: (view, offer, seat) => {
      for (const colours of combinations(COLOURS, 2)) {
        offer({ colours });
        for (const colour of colours)
          for (const by of adjustmentsOf(view, at(view.players, seat), colour))
            offer({ colours, adjust: { colour, by } });
      }
    },
    apply: (play, choice) => {
      const { state, seat, log } = play;
      const player = at(state.players, seat);
      const dice = chosenDice(state, player, choice);
      player.rose = roseWith(player.rose, dice);
      log("put", { player: seat, dice });
      for (const { id, effect } of perksOf(player).dieGains) {
        const fitting = dice.filter(({ value }) => value === effect.value).length;
        for (let left = effect.uses === "each" ? fitting : Math.min(fitting, effect.uses); left > 0; left--) {
          gain(state, seat, effect.gain);
          log("triggered", { player: seat, card: id, gain: effect.gain });
        }
      }
      endTurn(play);
    },
  }),

  move("reveal", [], {
    when: inPhase("reveal"),
    undo: "revealing",
    apply: (play) => {
      const { state, log } = play;
      const cards = state.offices.slice(0, OFFICES_IN_ROW).concat(drawCards(state, DRAWN));
      const tributes = cards.map((id) => cardOf(id).tribute);
      const kept = cards.length - (MAX_PLAYERS - state.players.length);
      const dropped = cards.slice(kept);
      state.round += 1;
      state.offices = state.offices.slice(OFFICES_IN_ROW);
      state.tribute = {
        gold: sum(tributes.map(({ gold }) => gold)),
        prestige: sum(tributes.map(({ prestige }) => prestige)),
      };
      state.row = cards.slice(0, kept);
      state.discards = state.discards.concat(dropped);
      state.dice = [];
      log("revealed", { round: state.round, ...state.tribute });
      if (dropped.length > 0) log("dropped", { cards: dropped, sameLine: true });
      endTurn(play);
    },
  }),

  move("roll", [], {
    when: inPhase("roll"),
    undo: "revealing",
    apply: (play) => {
      const { state, chance, log } = play;
      state.dice = COLOURS.map(() => chance.die());
      log("rolled", { rolls: { dice: state.dice, round: state.round } });
      endTurn(play);
    },
  }),

  move("score", [], {
    when: inPhase("scoring"),
    undo: "revealing",
    apply: (play) => {
      const { state, seat, log } = play;
      const player = at(state.players, seat);
      punish(play, seat, "endTableau", player.tableau.length);
      const [cards, group] = [cardScores(state, seat), largestGroup(player.quarters)];
      player.ending = { cards: sum(cards.map(({ points }) => points)), city: GROUP_POINTS * group };
      log("scored", {
        player: seat,
        total: totalOf(player),
        parts: { prestige: player.prestige, punish: player.punish, cards, group },
      });
      endTurn(play);
    },
  }),
];
