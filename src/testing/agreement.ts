// Checks that what a table shows matches its state.
import { at } from "../engine/lists";
import { awaitedOf } from "../engine/match";
import type { Picture, ThingPicture } from "../simulator/protocol";
import type { TableState } from "../table/state/table-state";
import { mayAct } from "../table/table";
import type { Drawing, TableTypes } from "../table/ui/controls";
import { areasOf } from "../table/ui/fixed-objects";
import { TABLE_TOP } from "../table/ui/objects";
import type { Appearance, Piece, Place, Point } from "../table/ui/pieces";
import { BACKDROP, HAND_DEPTH, handBox, privateAreaKey } from "../table/ui/private-areas";
import { CARD_DEPTH, contains } from "../table/ui/widgets";
import type { TableDriver } from "./table-driver";

/** The default viewer is the game master, who sees everything except the faces of hand cards. */
export async function pictureOf(driver: TableDriver, color = "Black"): Promise<Picture> {
  const { picture } = await driver.send({ do: "look", color, picture: true });
  if (picture === undefined) throw new Error("The simulator gave no picture.");
  return picture;
}

/**
 * The simulator rounds positions, so they are compared by distance. Rounding ours too could make equal ones
 * differ.
 */
const TOLERANCE = 0.002;

export interface Placed {
  what: string;
  x: number;
  z: number;
}

const placed = (x: number, z: number, ...facts: unknown[]): Placed => ({ what: JSON.stringify(facts), x, z });

export function differences(wanted: readonly Placed[], found: readonly Placed[]): string[] {
  const extra = [...found];
  const missing = wanted.filter(({ what, x, z }) => {
    const index = extra.findIndex(
      (item) => item.what === what && Math.hypot(item.x - x, item.z - z) <= TOLERANCE,
    );
    return index < 0 || extra.splice(index, 1).length === 0;
  });
  const told = ({ what, x, z }: Placed): string => `${what} at ${x}, ${z}`;
  return [...missing.map((item) => `missing ${told(item)}`), ...extra.map((item) => `extra ${told(item)}`)];
}

/** TTS positions the cards in a hand itself, so they are all treated as being at the hand's centre. */
function placeOf({ usesHands, position: [x, , z] }: ThingPicture, places: readonly Place[]): Point {
  const point = { x, z };
  return (usesHands ? places.find((place) => contains(handBox(place), point))?.hand : undefined) ?? point;
}

/** Compares the panels and hand cards that a colour can see with those that it should see. */
async function privateDifferences(
  driver: TableDriver,
  drawings: readonly Drawing<TableTypes>[],
  color: string,
  place: number,
  places: readonly Place[],
): Promise<string[]> {
  const { table } = driver.tooling;
  const [own, backdrop] = [privateAreaKey(place), BACKDROP].map(
    (key) => drawings[areasOf(table).findIndex((area) => area.key === key)],
  );
  const screenButtons =
    own === undefined || own.screenButtons.length === 0
      ? []
      : [...(backdrop?.screenButtons ?? []), ...own.screenButtons];
  const { hand } = at(places, place);
  const { screen, things } = await pictureOf(driver, color);
  const wanted = [
    ...screenButtons.map(({ right, up, text, fill, click }) =>
      placed(right, up, color, text, fill, click !== undefined),
    ),
    ...(own?.pieces ?? []).map(({ name, tooltip }) => placed(hand.x, hand.z, color, name, tooltip)),
  ];
  const hands = places.map(handBox);
  const found = [
    ...screen
      .slice(1)
      .flatMap(({ children }) => children)
      .map(({ attributes, text, control }) => {
        const [right = 0, up = 0] = (attributes.offsetXY ?? "").split(" ").map(Number);
        return placed(
          right,
          up,
          color,
          text,
          parseInt(attributes.colors?.slice(1, 7) ?? "", 16),
          control !== undefined,
        );
      }),
    ...things
      .filter(({ name, position: [x, , z] }) => name !== "" && hands.some((hand) => contains(hand, { x, z })))
      .map((thing) => ({
        ...placed(0, 0, color, thing.name, thing.description),
        ...placeOf(thing, places),
      })),
  ];
  const lights = drawings.flatMap(({ pieces }) => pieces).filter(({ seenBy }) => seenBy !== undefined);
  const wrongLights = lights.filter(
    ({ x, z, seenBy }) =>
      (seenBy === color) !==
      things.some(
        ({ kind, position }) => kind === "BlockSquare" && Math.hypot(position[0] - x, position[2] - z) < 0.01,
      ),
  );
  return [...differences(wanted, found), ...wrongLights.map(({ key }) => `${color} is wrong about ${key}`)];
}

/** Returns a piece's expected depth, which is used to detect a scaled piece. */
function depthOf(appearance: Appearance): number {
  if (appearance.form === "card") return CARD_DEPTH * appearance.scale;
  if (appearance.form === "model") return appearance.model.depth * appearance.scale;
  return appearance.form === "die"
    ? appearance.size
    : appearance.form === "hand"
      ? HAND_DEPTH
      : appearance.depth;
}

/** The offset keeps common lengths away from the rounding boundaries. */
const rough = (length: number): number => Math.round(length * 20 + 0.1234);

function wantedPiece(
  { x, z, name, tooltip, appearance, lift, turn = 0, face, grip, border, heldBy }: Piece,
  places: readonly Place[],
): Placed {
  const isSunken = lift < 0 && !(appearance.form === "block" && lift + appearance.height > 0);
  const [yaw, depth] = [(180 + turn) % 360, isSunken ? undefined : rough(depthOf(appearance))];
  const hand = places.find(({ color }) => color === heldBy)?.hand;
  // The game master sees only the back of a card in a hand.
  if (hand !== undefined)
    return placed(
      hand.x,
      hand.z,
      "",
      "",
      yaw,
      appearance.form === "card" ? 0 : undefined,
      undefined,
      true,
      false,
      depth,
    );
  const isOneFile = appearance.form === "tile" || appearance.form === "model";
  const slot = appearance.form === "card" ? appearance.slot : isOneFile ? 0 : undefined;
  return placed(x, z, name, tooltip, yaw, slot, face, grip === "loose", border !== undefined, depth);
}

function foundPiece(thing: ThingPicture, places: readonly Place[]): Placed {
  const { name, description, rotation, image, value, movable, highlight, size } = thing;
  const { x, z } = placeOf(thing, places);
  return placed(
    x,
    z,
    name,
    description,
    rotation[1],
    thing.mesh === undefined ? image?.index : 0,
    value,
    movable,
    highlight !== undefined,
    // Tiles hidden inside the table take the shape of their images, so their size is not compared.
    thing.top <= TABLE_TOP ? undefined : rough(size[2]),
  );
}

/** TTS's turn must be with a person whom the game waits for, and with nobody if there is none. */
async function turnDifferences(driver: TableDriver, tableState: TableState<TableTypes>): Promise<string[]> {
  const { turn } = await driver.send({ do: "controls", color: "Grey" });
  const { tooling, people } = driver;
  const { match, vote, seats } = tableState;
  const { rules } = tooling.table;
  const isPlaying =
    match !== undefined && (vote !== undefined || rules.toAct(match.state).automatic === undefined);
  const waitedFor = isPlaying ? (vote?.waiting ?? awaitedOf(rules.toAct(match.state))) : [];
  const seated = driver.seated().filter(({ color }) => color !== "Black");
  const colors = seated
    .filter((person) =>
      waitedFor.some((seat) => mayAct(tooling.table, at(seats, seat), person, driver.seated())),
    )
    .map(({ color }): string => color);
  // In hotseat, where seats share a Steam id, the turn only says who has the mouse, and someone always does.
  if (new Set(people.map(({ steamId, name }) => steamId ?? name)).size < people.length) return [];
  const isRight = turn === undefined ? colors.length === 0 : colors.includes(turn);
  return isRight
    ? []
    : [
        `TTS's turn is with ${turn ?? "nobody"}, and the game waits for ${colors.length === 0 ? "nobody" : colors.join()}`,
      ];
}

/** How the simulator's table differs from a fresh drawing of its saved state. */
export async function disagreements(driver: TableDriver): Promise<string[]> {
  const tableState = await driver.tableState();
  const drawings = driver.drawings(tableState);
  const picture = await pictureOf(driver);
  const { secrets } = driver.tooling.table;
  const places = driver.places(tableState);
  const wanted = drawings.flatMap(({ pieces, labels, controls }) => [
    ...pieces.filter(({ seenBy }) => seenBy === undefined).map((piece) => wantedPiece(piece, places)),
    ...labels.map(({ text, x, z }) => placed(x, z, text, "")),
    ...controls.map(({ text, tooltip, x, z }) => placed(x, z, text, tooltip)),
  ]);
  const found = [
    ...picture.things.map((thing) => foundPiece(thing, places)),
    ...picture.buttons.map(({ label, tooltip, position: [x, , z] }) => placed(x, z, label, tooltip)),
  ];
  const all = [...differences(wanted, found), ...(await turnDifferences(driver, tableState))];
  for (const [place, { color }] of secrets === undefined ? [] : places.entries())
    if (driver.people.some((guest) => guest.color === color))
      all.push(...(await privateDifferences(driver, drawings, color, place, places)));
  return all;
}
