// The moves of a turn to build.

import { at, without } from "tablewright";
import { type Business, kindsIn } from "./data";
import { estateOf, placingGain } from "./groups";
import { BusinessName, LotNumber } from "./packed";
import { inPhase, move } from "./play";
import { nextBuilder, turnsUpTo, undoOfNextBuilder } from "./round";

export const BUILD_MOVES = [
  move("done", [], {
    when: inPhase("build"),
    undo: (state, _move, seat) => undoOfNextBuilder(state, turnsUpTo(state, seat)),
    apply: (play) => {
      play.log("built", { player: play.seat });
      nextBuilder(play, turnsUpTo(play.state, play.seat));
    },
  }),

  move(
    "place",
    [
      ["business", BusinessName],
      ["lot", LotNumber],
    ],
    {
      when: inPhase("build"),
      check: ({ board, players }, { business, lot }, player) => {
        if (board.owners[lot] !== player) return { key: "notOwner", player, lot };
        if (board.shops[lot] !== undefined) return { key: "lotTaken", lot };
        return at(players, player).tiles[business] > 0
          ? undefined
          : { key: "noTile", player, tile: business };
      },
      choices: ({ board, players }, offer, seat) => {
        const { empty } = estateOf(board, seat);
        for (const business of kindsIn(at(players, seat).tiles))
          for (const lot of empty) offer({ business, lot });
      },
      choicesAreLegal: true,
      undo: "undoable",
      apply: ({ state, seat, log }, { business, lot }) => {
        const { board } = state;
        const player = at(state.players, seat);
        log("placed", { player: seat, business, lot, change: placingGain(board, business, lot) });
        player.tiles = { ...player.tiles, [business]: player.tiles[business] - 1 };
        state.board = { owners: board.owners, shops: { ...board.shops, [lot]: business } };
        state.placed = state.placed.concat([lot]);
      },
    },
  ),

  move("take-back", [["lot", LotNumber]], {
    when: inPhase("build"),
    check: ({ placed }, { lot }) => (placed.includes(lot) ? undefined : { key: "notPlacedNow", lot }),
    choices: ({ placed }, offer) => placed.forEach((lot) => offer({ lot })),
    undo: "undoable",
    apply: ({ state, seat, log }, { lot }) => {
      const shops = { ...state.board.shops };
      const business = shops[lot] as Business;
      const player = at(state.players, seat);
      shops[lot] = undefined;
      player.tiles = { ...player.tiles, [business]: player.tiles[business] + 1 };
      state.board = { owners: state.board.owners, shops };
      state.placed = without(state.placed, lot);
      log("tookBack", { player: seat, tile: business, lot });
    },
  }),
];
