// The check that a table shows what its state says.
import { at } from "../../engine/lists";
import { awaitedIn } from "../../engine/match";
import type { Picture, ThingPicture } from "../../simulator/protocol";
import { areasOf } from "../../table/furniture";
import { TABLE_TOP } from "../../table/objects";
import { BACKDROP, deskKey, HAND_DEPTH, handBox } from "../../table/private-areas";
import type { Drawing, Look, Piece, Place, Point, TableTypes } from "../../table/scene";
import type { Sitting } from "../../table/sitting";
import { mayAct } from "../../table/table";
import { CARD_DEPTH, contains } from "../../table/widgets";
import type { Party } from "./party";

/** As the game master sees it, who sees all but the faces in hands. */
export async function pictureOf(party: Party, color = "Black"): Promise<Picture> {
  const { picture } = await party.send({ do: "look", color, picture: true });
  if (picture === undefined) throw new Error("The simulator gave no picture.");
  return picture;
}

/** The simulator rounds positions, so they are compared by distance. Rounding both sides can split equal ones. */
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

/** TTS chooses where in its hand a card lies, so such a card counts as lying in the middle. */
function placeOf({ usesHands, position: [x, , z] }: ThingPicture, places: readonly Place[]): Point {
  const point = { x, z };
  return (usesHands ? places.find((place) => contains(handBox(place), point))?.hand : undefined) ?? point;
}

/** How the panels and the faces of hand cards that a colour sees differ from those that are its own. */
async function privateDifferences(
  party: Party,
  drawings: readonly Drawing<TableTypes>[],
  color: string,
  place: number,
): Promise<string[]> {
  const { table } = party.kit;
  const [own, backdrop] = [deskKey(place), BACKDROP].map(
    (key) => drawings[areasOf(table).findIndex((area) => area.key === key)],
  );
  const cells = own === undefined || own.cells.length === 0 ? [] : [...(backdrop?.cells ?? []), ...own.cells];
  const { hand } = at(table.places, place);
  const { screen, things } = await pictureOf(party, color);
  const wanted = [
    ...cells.map(({ right, up, text, fill, click }) =>
      placed(right, up, color, text, fill, click !== undefined),
    ),
    ...(own?.pieces ?? []).map(({ name, tooltip }) => placed(hand.x, hand.z, color, name, tooltip)),
  ];
  const hands = table.places.map(handBox);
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
        ...placeOf(thing, table.places),
      })),
  ];
  return differences(wanted, found);
}

/** How deep a piece is, which shows a piece that has been scaled. */
function depthOf(look: Look): number {
  if (look.form === "card") return CARD_DEPTH * look.scale;
  return look.form === "die" ? look.size : look.form === "hand" ? HAND_DEPTH : look.depth;
}

/** The offset keeps the usual lengths away from where the rounding turns. */
const rough = (length: number): number => Math.round(length * 20 + 0.1234);

function wantedPiece(
  { x, z, name, tooltip, look, lift, turn = 0, face, grip, border, heldBy }: Piece,
  places: readonly Place[],
): Placed {
  const [yaw, depth] = [(180 + turn) % 360, lift < 0 ? undefined : rough(depthOf(look))];
  const hand = places.find(({ color }) => color === heldBy)?.hand;
  // The game master sees only the back of a card in a hand.
  if (hand !== undefined)
    return placed(
      hand.x,
      hand.z,
      "",
      "",
      yaw,
      look.form === "card" ? 0 : undefined,
      undefined,
      true,
      false,
      depth,
    );
  const slot = look.form === "card" ? look.slot : look.form === "tile" ? 0 : undefined;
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
    image?.index,
    value,
    movable,
    highlight !== undefined,
    // The tiles inside the slab take any shape that their images have.
    thing.top <= TABLE_TOP ? undefined : rough(size[2]),
  );
}

/** TTS's turn must be with a person whom the game waits for, and with nobody if there is none. */
async function turnDifferences(party: Party, sitting: Sitting<TableTypes>): Promise<string[]> {
  const { turn } = await party.send({ do: "controls", color: "Grey" });
  const { kit, people } = party;
  const { match, vote, seats } = sitting;
  const { rules } = kit.table;
  const isPlaying =
    match !== undefined && (vote !== undefined || rules.automatic?.(match.state) === undefined);
  const waitedFor = isPlaying ? (vote?.waiting ?? awaitedIn(rules, match.state)) : [];
  const seated = party.seated().filter(({ color }) => color !== "Black");
  const colors = seated
    .filter((person) => waitedFor.some((seat) => mayAct(kit.table, at(seats, seat), person, party.seated())))
    .map(({ color }): string => color);
  // With one Steam id on every seat, the turn is only the mouse, which must always be somewhere.
  if (new Set(people.map(({ steamId, name }) => steamId ?? name)).size < people.length) return [];
  const isRight = turn === undefined ? colors.length === 0 : colors.includes(turn);
  return isRight
    ? []
    : [
        `TTS's turn is with ${turn ?? "nobody"}, and the game waits for ${colors.length === 0 ? "nobody" : colors.join()}`,
      ];
}

/** How the simulator's table differs from a fresh drawing of its saved state. */
export async function disagreements(party: Party): Promise<string[]> {
  const sitting = await party.sitting();
  const drawings = party.drawings(sitting);
  const picture = await pictureOf(party);
  const { secrets, places } = party.kit.table;
  const wanted = drawings.flatMap(({ pieces, labels, controls }) => [
    ...pieces.map((piece) => wantedPiece(piece, places)),
    ...labels.map(({ text, x, z }) => placed(x, z, text, "")),
    ...controls.map(({ text, tooltip, x, z }) => placed(x, z, text, tooltip)),
  ]);
  const found = [
    ...picture.things.map((thing) => foundPiece(thing, places)),
    ...picture.buttons.map(({ label, tooltip, position: [x, , z] }) => placed(x, z, label, tooltip)),
  ];
  const all = [...differences(wanted, found), ...(await turnDifferences(party, sitting))];
  for (const [place, { color }] of secrets === undefined ? [] : places.entries())
    if (party.people.some((guest) => guest.color === color))
      all.push(...(await privateDifferences(party, drawings, color, place)));
  return all;
}
