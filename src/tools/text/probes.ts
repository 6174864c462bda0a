// What a table would say at one stop of a tour, whatever is clicked, dropped or asked.
import { scramble } from "../../engine/lehmer";
import { at } from "../../engine/lists";
import { turnOf } from "../../engine/match";
import { deskOf } from "../../table/desks";
import { follow } from "../../table/intents";
import { makeMove } from "../../table/play";
import type { Drawing, Meaning, TableTypes } from "../../table/scene";
import { stageOf } from "../../table/stage";
import { castOf, type Refused, type Room, type Table } from "../../table/table";
import type { Kit } from "../kit";
import { emptyRoom } from "../play/rooms";
import { buildOf, storeOf } from "../save/build-info";
import type { Stop } from "./tour";

const CLICKS = 6;
const EARLIER_MOVES = 8;
const HINT_EVERY = 4;

export function textsOf(drawings: readonly Drawing<TableTypes>[]): string[] {
  return drawings.flatMap(({ pieces, labels, controls, cells }) => [
    ...pieces.flatMap(({ name, tooltip }) => [name, tooltip]),
    ...[...labels, ...cells].map(({ text }) => text),
    ...controls.flatMap(({ text, tooltip }) => [text, tooltip]),
  ]);
}

/** The same `seed` tries the same things in every language. */
export function saidAt(
  kit: Kit,
  stop: Stop,
  drawings: readonly Drawing<TableTypes>[],
  seed: number,
): string[] {
  const { table: game } = kit;
  const { sitting, people, moves } = stop;
  const stage = stageOf(game, sitting, people);
  const said = [game.words.table.statusLine(stage.status)];
  const room: Room = {
    ...emptyRoom((text) => said.push(text)),
    people: () => people,
    tell: (_color, text) => said.push(text),
    confirm: (_person, question) => said.push(question),
    choose: (_person, question, answers) => said.push(question, ...answers.map(({ label }) => label)),
  };
  const build = buildOf(kit);
  const onCopy = (action: (table: Table<TableTypes>) => Refused): void => {
    const store = storeOf(kit, structuredClone(sitting));
    said.push(action({ game, build, room, store }) ?? "");
  };
  let draws = 0;
  const some = <Item>(items: readonly Item[], count: number): Item[] =>
    items.length <= count
      ? [...items]
      : Array.from({ length: count }, () => at(items, scramble(seed, draws++) % items.length));

  const next = moves.at(-1);
  const seat = next?.seat ?? 0;
  const person =
    people.find(({ color }) => color === game.places[sitting.seats[seat]?.place ?? 0]?.color) ??
    at(people, 0);
  const desk = deskOf({ game, sitting, people }, seat);
  const pieces = drawings.flatMap((drawing) => drawing.pieces);
  const meanings: Meaning<TableTypes>[] = [
    ...some(
      drawings.flatMap(({ controls }) => controls),
      CLICKS,
    ).map(({ intent }) => intent),
    ...some(
      drawings.flatMap(({ cells }) => cells.flatMap(({ click }) => click?.intent ?? [])),
      2,
    ),
    ...some(
      pieces.filter(({ grip, heldBy }) => grip === "loose" && heldBy === undefined),
      2,
    ).map(({ key }) => game.drop(stage, key, at(some(pieces, 1), 0), [seat])),
  ];
  if (desk !== undefined && game.secrets !== undefined && game.secrets.hand(desk).length > 0)
    meanings.push(game.secrets.playCard(desk, 0, at(some(pieces, 1), 0)));
  for (const meaning of meanings) onCopy((table) => follow(table, person, meaning));

  const { match } = sitting;
  if (match === undefined || next === undefined) return said;
  onCopy((table) => {
    const cast = castOf(table);
    said.push(game.words.move(next.move, cast));
    for (const { move } of some(moves, EARLIER_MOVES)) {
      const refusal = game.rules.check(match.state, seat, move);
      if (refusal !== undefined) said.push(game.words.refusal(refusal, cast));
    }
    const decides =
      game.rules.actors(match.state).includes(seat) && game.rules.automatic?.(match.state) === undefined;
    if (decides && seed % HINT_EVERY === 0)
      said.push(game.hint(turnOf(game.rules, structuredClone(match), seat), cast));
    return makeMove(table, next);
  });
  return said;
}
