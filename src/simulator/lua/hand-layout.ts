// TTS lays out each hand itself: centred, with its own spacing, and each card slightly above the previous
// one.
import { later } from "./clock";
import { positionOf, rounded, setPosition, setRotation, sizeOf, toLocal, toWorld } from "./geometry";
import { handOf } from "./visibility";
import { handZones, type Thing, touch, world } from "./world";

const LAYOUT_FRAMES = 2;
const GAP = 0.4;
const RISE = 0.1;
/** The fraction of the zone's height over which the cards are staggered. */
const RISE_SHARE = 0.4;

let isDue = false;

function layOut(zone: Thing, cards: Thing[]): void {
  const { scaleX: width, scaleY: height, rotY } = zone.data.Transform;
  const found = cards.map((card, index) => ({
    card,
    index,
    along: toLocal(zone.data, positionOf(card.data)).x,
  }));
  found.sort((a, b) => (a.along === b.along ? a.index - b.index : a.along - b.along));
  const count = found.length;
  found.forEach(({ card }, index) => {
    const cardWidth = sizeOf(card.data).x;
    const pitch = Math.min(cardWidth + GAP, Math.max(GAP, width - cardWidth) / Math.max(1, count - 1));
    const x = ((index - (count - 1) / 2) * pitch) / width;
    const y = index * Math.min(RISE / height, RISE_SHARE / count) - RISE_SHARE / 2;
    // A save keeps fewer digits, and a hand must lie the same after a load.
    const place = toWorld(zone.data, { x, y, z: 0 });
    setPosition(card.data, { ...place, x: rounded(place.x) });
    setRotation(card.data, { x: 0, y: rotY + 180, z: card.data.Transform.rotZ });
  });
}

export function layOutHands(): void {
  const zones = handZones();
  const hands: Partial<Record<string, Thing[]>> = {};
  for (const thing of world.things) {
    const { data } = thing;
    const isFree = data.Hands === true && data.Locked !== true && thing.heldBy === undefined;
    const isThere = thing.destroyedAt === undefined && !thing.spawning && thing.movingTo === undefined;
    const color = isFree && isThere ? handOf(thing, zones) : undefined;
    if (color !== undefined) (hands[color] ??= []).push(thing);
  }
  for (const zone of zones) {
    const cards = (hands[zone.data.FogColor ?? ""] ?? []).filter(
      (card) => handOf(card, [zone]) !== undefined,
    );
    layOut(zone, cards);
  }
  touch();
}

/** Called when a card or a hand zone has been added, removed or moved. */
export function noteHandChange({ data }: Thing): void {
  if ((data.Hands !== true && data.Name !== "HandTrigger") || isDue) return;
  isDue = true;
  later(LAYOUT_FRAMES, () => {
    isDue = false;
    layOutHands();
  });
}
