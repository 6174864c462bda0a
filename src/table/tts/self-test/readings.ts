// Checks of behaviour that TTS's documentation leaves open. Each reports what TTS really does.
import { codePoints, fromCodePoints } from "../../../engine/characters";
import { at } from "../../../engine/lists";
import { ADDRESS_FORMS, addressIn, isOnTheWeb, pathIn } from "../../addresses";
import type { TableTypes } from "../../ui/controls";
import { HAND_DEPTH, handWidthOf, HELD_LIFT, pointInHand, rightInHand } from "../../ui/private-areas";
import { tileAppearance } from "../../ui/widgets";
import { isSquare } from "../image-check";
import { type Bench, type Check, figure, type Finding, measured } from "./check";
import { labelled, spawnCard, UNIT_BLOCK } from "./objects";
import { nextFrame, waitFor } from "./probes";

const NOT_MEASURED: Finding = { ok: undefined };
/** A file on this computer loads at once, or not at all. */
const LOCAL_SECONDS = 3;
const SPACE = 32;
const ENCODED = "%20";

type Loading = "loaded" | "square" | "endless";

/** The wide image's address, if it is a file on this computer. */
function localAddress<T extends TableTypes>({ sample, addressOf }: Bench<T>): string | undefined {
  const address = sample.wide === undefined ? undefined : addressOf(sample.wide.image);
  return address === undefined || isOnTheWeb(address) ? undefined : address;
}

function tryAddress<T extends TableTypes>({ probes }: Bench<T>, address: string): Loading {
  const { object } = probes.spawn(tileAppearance("image", 2, 2), { image: address }, {}, LOCAL_SECONDS);
  if (object.isDestroyed() || object.loading_custom) return "endless";
  return isSquare(object) ? "square" : "loaded";
}

function withSpacesEncoded(address: string): string {
  const parts: string[] = [];
  codePoints(address).forEach((point, index) => {
    if (index % 50 === 0) nextFrame();
    parts[index] = point === SPACE ? ENCODED : fromCodePoints([point]);
  });
  return parts.join("");
}

function addresses<T extends TableTypes>(bench: Bench<T>): Finding {
  const installed = localAddress(bench);
  if (installed === undefined) return NOT_MEASURED;
  const path = pathIn(installed);
  const tried: string[] = [];
  const working: string[] = [];
  const attempt = (name: string, address: string): void => {
    if (tried.includes(address)) return;
    tried.push(address);
    if (tryAddress(bench, address) === "loaded") working.push(name);
  };
  for (const form of ADDRESS_FORMS) {
    nextFrame();
    attempt(form, addressIn(form, path));
  }
  const cure = working[0];
  attempt(ENCODED, withSpacesEncoded(addressIn("file", path)));

  const { readings } = bench.game.words.table.selfTest;
  if (tryAddress(bench, installed) === "loaded") return { ok: true, seen: working.join(", ") };
  return { ok: false, seen: cure === undefined ? readings.noForm : readings.otherForm({ form: cure }) };
}

function missingImage<T extends TableTypes>(bench: Bench<T>): Finding {
  const installed = localAddress(bench);
  if (installed === undefined) return NOT_MEASURED;
  const loading = tryAddress(bench, `${installed}.missing.png`);
  const { readings } = bench.game.words.table.selfTest;
  return loading === "loaded" ? { ok: false } : { ok: true, seen: readings[loading] };
}

/** An object's bounds take in its buttons. This one is 4 by 2 units, and 3 units to its reader's right. */
function buttonSize<T extends TableTypes>({ probes }: Bench<T>): Finding {
  const { object } = probes.spawn(UNIT_BLOCK);
  object.createButton({ ...labelled(""), width: 2000, height: 1000, position: { x: 3, y: 0, z: 0 } });
  waitFor(0.2);
  const { size, center } = object.getBoundsNormalized();
  // A mirrored button lies from -5 to -1, and the block reaches to 0.5.
  return measured([size.x, size.z, center.x - object.getPosition().x], [5.5, 2, -2.25]);
}

function handZone<T extends TableTypes>(bench: Bench<T>): Finding {
  const place = at(bench.places(), 0);
  const zone = place.color === "Grey" ? undefined : Player[place.color].getHandTransform();
  if (zone === undefined) return { ok: false };
  const { position, scale } = zone;
  return measured(
    [position.x, position.z, scale.x, scale.z],
    [place.hand.x, place.hand.z, handWidthOf(place), HAND_DEPTH],
  );
}

/**
 * Three cards go in at the right end of an empty hand. They must keep their order, and their spacing is
 * reported.
 */
function handOrder<T extends TableTypes>(bench: Bench<T>): Finding {
  const place = bench
    .places()
    .find(({ color }) => color !== "Grey" && Player[color].getHandObjects().length === 0);
  if (place === undefined || place.color === "Grey") return NOT_MEASURED;
  const { x, z } = pointInHand(place, handWidthOf(place) / 2 - 1);
  const cards: TtsObject[] = [];
  while (cards.length < 3) {
    const card = spawnCard(bench, {
      x,
      z,
      lift: HELD_LIFT,
      turn: place.facing,
      grip: "loose",
      heldBy: place.color,
    });
    if (card === undefined) return NOT_MEASURED;
    cards.push(card);
    waitFor(0.5);
  }
  const [left = 0, middle = 0, right = 0] = cards.map((card) => rightInHand(place, card.getPosition()));
  const held = Player[place.color].getHandObjects().length;
  return { ok: held === 3 && left < middle && middle < right, seen: `${held}; ${figure(middle - left)}` };
}

/** The table changes nobody's colour, so this reports the last change that a person made. */
function colorChange<T extends TableTypes>({ game, listDelay }: Bench<T>): Finding {
  const { readings } = game.words.table.selfTest;
  if (listDelay === undefined) return { ok: undefined, seen: readings.noChangeYet };
  return {
    ok: true,
    seen: listDelay === 0 ? readings.listFirst : readings.eventFirst({ seconds: figure(listDelay) }),
  };
}

export function readingChecks(): Check[] {
  return [
    { name: "addresses", run: addresses },
    { name: "missingImage", run: missingImage },
    { name: "buttonSize", run: buttonSize },
    { name: "handZone", run: handZone },
    { name: "handOrder", run: handOrder },
    { name: "colorChange", run: colorChange },
  ];
}
