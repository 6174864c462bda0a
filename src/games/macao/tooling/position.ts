// A scenario's position, made into a whole state. docs/scenarios.md describes it.
import { at, range, without } from "tablewright";
import { among, type Complain, complaintsTo, jsonReader, mapOf, only, z } from "tablewright/tooling";
import { BOARD } from "../data/files";
import {
  type CardId,
  COLOURS,
  type Cubes,
  GOODS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  ROSE_SLOTS,
  ROUNDS,
} from "../data/types";
import { goodsTiles, QUARTER_IDS, quarterOf, type Tile, WALL_END } from "../rules/components";
import { NO_CUBES } from "../rules/cubes";
import { newTurn, OFFICES_IN_ROW, queueFor } from "../rules/rounds";
import { DECK, OFFICES } from "../rules/setup";
import {
  CardName,
  type Options,
  type Player,
  QuarterName,
  SpaceName,
  STARTING_GOLD,
  type State,
  TABLEAU_SIZE,
} from "../rules/state";

const MAX_COUNT = 200;
const MAX_ROW = 6;

const card = jsonReader(CardName);
const quarter = jsonReader(QuarterName);
const space = jsonReader(SpaceName);
const count = z.int().min(0).max(MAX_COUNT);
const cards = (max: number): z.ZodType<CardId[]> => z.array(card).max(max).default([]);
const goods = z.array(among(GOODS)).max(goodsTiles().length).default([]);
const cubes = mapOf(COLOURS, count).transform((given): Cubes => ({ ...NO_CUBES, ...given }));
const tributeValue = z
  .int()
  .min(0)
  .max(BOARD.tributeRows.length - 1)
  .default(0);

const player = only({
  gold: count.default(STARTING_GOLD),
  prestige: count.default(0),
  punish: count.default(0),
  jokers: count.default(0),
  ship: space.default(BOARD.start),
  wall: z.int().min(0).max(WALL_END).default(0),
  cargo: goods,
  delivered: goods,
  quarters: z.array(quarter).max(QUARTER_IDS.length).default([]),
  tableau: cards(TABLEAU_SIZE),
  active: cards(ROUNDS + 1),
  supply: cubes.default(NO_CUBES),
  rose: mapOf(
    range(ROSE_SLOTS).map((slot) => `${slot + 1}`),
    cubes,
  ).default({}),
});

const outline = only({
  round: z.int().min(0).max(ROUNDS).optional(),
  phase: among(["openingDraft", "openingCubes", "reveal", "draft", "roll", "actions", "scoring"]).default(
    "actions",
  ),
  players: z.array(player).min(MIN_PLAYERS).max(MAX_PLAYERS),
  wallOrder: z.array(count).max(MAX_PLAYERS).optional(),
  tiles: mapOf(QUARTER_IDS, among(GOODS)).default({}),
  tribute: only({ gold: tributeValue, prestige: tributeValue }).default({ gold: 0, prestige: 0 }),
  row: cards(MAX_ROW),
  offices: cards(OFFICES.length),
  deck: cards(DECK.length),
});

type Given = z.output<typeof outline>;

function playerFrom(given: Given["players"][number]): Player {
  const { gold, prestige, punish, jokers, ship, wall, cargo, quarters, tableau, active, supply } = given;
  const rose = range(ROSE_SLOTS).map((slot) => given.rose[`${slot + 1}`] ?? NO_CUBES);
  return { gold, prestige, punish, jokers, ship, wall, cargo, quarters, tableau, active, supply, rose };
}

function roundOf({ phase, round }: Given, complain: Complain): number {
  const fixed = phase.startsWith("opening") ? 0 : phase === "scoring" ? ROUNDS : undefined;
  const wanted = round ?? fixed ?? 1;
  if (fixed === undefined ? wanted === 0 : wanted !== fixed)
    complain(`the phase ${phase} is not in round ${wanted}`, "round");
  // Revealing the cards starts a round, so until then the state is still in the round before.
  return phase === "reveal" ? Math.max(0, wanted - 1) : wanted;
}

function wallOrderOf({ players, wallOrder }: Given, complain: Complain): number[] {
  const seats = range(players.length);
  const order = wallOrder ?? seats.toSorted((a, b) => at(players, b).wall - at(players, a).wall);
  const spaces = order.map((seat) => players[seat]?.wall ?? 0);
  if (order.toSorted((a, b) => a - b).join() !== seats.join())
    complain("it must name each seat once", "wallOrder");
  if (spaces.some((wall, place) => wall < (spaces[place + 1] ?? 0)))
    complain("the furthest disc comes first", "wallOrder");
  return order;
}

/** The goods that are not named fill the other light quarters in order. */
function tilesOf({ tiles, players }: Given, complain: Complain): Tile[] {
  let unnamed = goodsTiles();
  for (const [id, good] of Object.entries(tiles)) {
    if (good === undefined || quarterOf(id).isDark) complain("a dark quarter has a joker", "tiles", id);
    else if (unnamed.includes(good)) unnamed = without(unnamed, good);
    else complain(`there are not so many tiles of ${good}`, "tiles", id);
  }
  const owned = players.flatMap(({ quarters }) => quarters);
  for (const [index, id] of owned.entries())
    if (owned.indexOf(id) < index) complain(`${id} is named twice`, "players");
  let untaken = goodsTiles();
  for (const good of players.flatMap(({ cargo, delivered }) => [...cargo, ...delivered])) {
    if (!untaken.includes(good)) complain(`there are not so many tiles of ${good}`, "players");
    untaken = without(untaken, good);
  }
  return BOARD.quarters.map(
    ({ id, isDark }) => (isDark ? undefined : (tiles[id] ?? unnamed.shift())) ?? "joker",
  );
}

/** The cards that are not named follow those that are, in the order of the file. */
function pilesOf(
  given: Given,
  round: number,
  complain: Complain,
): Pick<State, "offices" | "discards" | "deck"> {
  const named = [
    ...given.players.flatMap(({ tableau, active }) => [...tableau, ...active]),
    ...given.row,
    ...given.offices,
    ...given.deck,
  ];
  for (const [index, id] of named.entries()) if (named.indexOf(id) < index) complain(`${id} is named twice`);
  if (given.offices.some((id) => !OFFICES.includes(id))) complain("only offices lie there", "offices");
  if (given.deck.some((id) => !DECK.includes(id))) complain("no office is in the deck", "deck");
  const isDrafting = given.phase === "openingDraft" || given.phase === "draft";
  if (isDrafting ? given.row.length < given.players.length : given.row.length > 0)
    complain(isDrafting ? "it needs a card for each player" : "there is none in this phase", "row");

  const offices = [...given.offices, ...OFFICES.filter((id) => !named.includes(id))];
  const deck = [...given.deck, ...DECK.filter((id) => !named.includes(id))];
  const toCome = OFFICES_IN_ROW * (ROUNDS - round);
  if (deck.length < 2 * toCome) complain("too few cards are left for the rounds to come", "deck");
  // If the players hold offices that later rounds need, the last cards of the deck replace them.
  while (offices.length < toCome && deck.length > 0) offices.push(...deck.splice(-1));
  return { offices: offices.slice(0, toCome), discards: offices.slice(toCome), deck: deck.reverse() };
}

export function position(options: Options): z.ZodType<State> {
  return outline.transform((given, context): State => {
    const complain = complaintsTo(context);
    const { phase, tribute, row } = given;
    const round = roundOf(given, complain);
    const wallOrder = wallOrderOf(given, complain);
    const isRolled = round > 0 && phase !== "draft" && phase !== "roll";
    return {
      options,
      round,
      phase,
      queue: queueFor({ wallOrder, options }, phase),
      wallOrder,
      players: given.players.map(playerFrom),
      tiles: tilesOf(given, complain),
      deliveries: given.players.flatMap(({ delivered }, seat) => delivered.map((good) => ({ seat, good }))),
      ...pilesOf(given, round, complain),
      row,
      tribute,
      dice: isRolled ? COLOURS.map(() => 1) : [],
      turn: newTurn(),
    };
  });
}
