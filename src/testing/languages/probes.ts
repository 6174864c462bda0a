// Collects what a table would say at one stop of a tour, in response to clicks, drops and requests.
import { emptyPlatform } from "../../builder/empty-platform";
import type { GameTooling } from "../../builder/game-tooling";
import { buildOf, storeOf } from "../../builder/save/build-info";
import { scramble } from "../../engine/lehmer";
import { at } from "../../engine/lists";
import { turnOf } from "../../engine/match";
import { seatViewOf } from "../../table/commands/acting-seat";
import { follow } from "../../table/commands/intents";
import { makeMove } from "../../table/commands/moves";
import { contextOf, type Platform, type Refused, type Table } from "../../table/table";
import type { Drawing, GestureResult, TableTypes } from "../../table/ui/controls";
import { publicViewOf } from "../../table/ui/public-view";
import type { Stop } from "./tour";

const CLICKS = 6;
const EARLIER_MOVES = 8;
const HINT_EVERY = 4;

export function textsOf(drawings: readonly Drawing<TableTypes>[]): string[] {
  return drawings.flatMap(({ pieces, labels, controls, screenButtons }) => [
    ...pieces.flatMap(({ name, tooltip }) => [name, tooltip]),
    ...[...labels, ...screenButtons].map(({ text }) => text),
    ...controls.flatMap(({ text, tooltip }) => [text, tooltip]),
  ]);
}

/** The same `seed` tries the same things in every language. */
export function saidAt(
  tooling: GameTooling,
  stop: Stop,
  drawings: readonly Drawing<TableTypes>[],
  seed: number,
): string[] {
  const { table: game } = tooling;
  const { tableState, people, moves } = stop;
  const publicView = publicViewOf(game, tableState, people);
  const said = [game.words.table.statusLine(publicView.status)];
  const platform: Platform = {
    ...emptyPlatform((text) => said.push(text)),
    people: () => people,
    tell: (_color, text) => said.push(text),
    confirm: (_person, question) => said.push(question),
    choose: (_person, question, answers) => said.push(question, ...answers.map(({ label }) => label)),
  };
  const build = buildOf(tooling);
  const onCopy = (action: (table: Table<TableTypes>) => Refused): void => {
    const store = storeOf(tooling, structuredClone(tableState));
    said.push(action({ game, build, platform, store }) ?? "");
  };
  let draws = 0;
  const some = <Item>(items: readonly Item[], count: number): Item[] =>
    items.length <= count
      ? [...items]
      : Array.from({ length: count }, () => at(items, scramble(seed, draws++) % items.length));

  const next = moves.at(-1);
  const seat = next?.seat ?? 0;
  const person =
    people.find(({ color }) => color === game.places[tableState.seats[seat]?.place ?? 0]?.color) ??
    at(people, 0);
  const seatView = seatViewOf({ game, tableState, people }, seat);
  const pieces = drawings.flatMap((drawing) => drawing.pieces);
  const gestureResults: GestureResult<TableTypes>[] = [
    ...some(
      drawings.flatMap(({ controls }) => controls),
      CLICKS,
    ).map(({ intent }) => intent),
    ...some(
      drawings.flatMap(({ screenButtons }) => screenButtons.flatMap(({ click }) => click?.intent ?? [])),
      2,
    ),
    ...some(
      pieces.filter(({ grip, heldBy }) => grip === "loose" && heldBy === undefined),
      2,
    ).map(({ key }) => game.drop(publicView, key, at(some(pieces, 1), 0), [seat])),
  ];
  if (seatView !== undefined && game.secrets !== undefined && game.secrets.hand(seatView).length > 0)
    gestureResults.push(game.secrets.playCard(seatView, 0, at(some(pieces, 1), 0)));
  for (const result of gestureResults) onCopy((table) => follow(table, person, result));

  const { match } = tableState;
  if (match === undefined || next === undefined) return said;
  onCopy((table) => {
    const context = contextOf(table);
    said.push(game.words.move(next.move, context));
    for (const { move } of some(moves, EARLIER_MOVES)) {
      const refusal = game.rules.check(match.state, seat, move);
      if (refusal !== undefined) said.push(game.words.refusal(refusal, context));
    }
    const decides =
      game.rules.toAct(match.state).seats.includes(seat) &&
      game.rules.toAct(match.state).automatic === undefined;
    if (decides && seed % HINT_EVERY === 0)
      said.push(game.hint(turnOf(game.rules, structuredClone(match), seat), context).text);
    return makeMove(table, next);
  });
  return said;
}
