// The images and models that both tables have.
import {
  around,
  type Art,
  type Face,
  type FaceSheet,
  hull,
  lathe,
  png,
  prism,
  type Solid,
  union,
} from "tablewright/art";
import type { CommonPrints } from "../messages/text";
import { SHAPES } from "../ui/board-layout";
import { SEAT_COLORS } from "../ui/layout";
import { AIRPORT, COIN, MALL, MAST, STATION, WHEEL } from "../ui/models";
import { boardImage, CARD_BACK, type Faces, idsOnSheet, PRINTS } from "../ui/pictures";
import { aid, smallAid } from "./aids";
import { banner, cardBack, cover, type Titles } from "./backs";
import { playerBoard } from "./boards";
import { scannedFace } from "./cards";
import { airport, amusementPark, radioTower, shoppingMall, trainStation } from "./landmark-models";

/** The star stays below the rim, so that coins stack, and the bevelled edge shows each coin of a stack. */
function coinShape(): Solid {
  // prettier-ignore
  const [blank, point] = [
    lathe([[0, 0], [0.63, 0], [0.7, 0.06], [0.7, 0.16], [0.65, 0.22], [0.58, 0.22], [0.52, 0.1], [0, 0.1]], 32),
    prism([[0, -0.1], [0.16, 0.2], [0, 0.5], [-0.16, 0.2]], 0.1),
  ];
  return union(blank, around(5, hull(point, point.scaled(0.62, 2.1, 0.62))));
}

export const COMMON_SHAPES: Record<string, () => Solid> = {
  [COIN.name]: coinShape,
  [STATION.name]: trainStation,
  [MALL.name]: shoppingMall,
  [WHEEL.name]: amusementPark,
  [MAST.name]: radioTower,
  [AIRPORT.name]: airport,
};

/** What sets one game's boards and covers apart. */
export interface Printing extends Titles {
  goal: string;
  highestTotal: number;
}

export function commonArt(
  say: CommonPrints,
  { goal, highestTotal, ...titles }: Printing,
): Pick<Art, "images" | "thumbnail"> {
  const images: Art["images"] = {
    [CARD_BACK]: async () => png(await cardBack(say)),
    [PRINTS.banner]: async () => png(await banner(titles)),
    [PRINTS.aid]: async () => png(await aid(say, goal)),
    [PRINTS.smallAid]: async () => png(await smallAid(say)),
  };
  for (const shape of SHAPES)
    for (const place of SEAT_COLORS.keys())
      images[boardImage(place, shape)] = async () => png(await playerBoard(place, shape, highestTotal));
  return { images, thumbnail: async () => png(await cover(titles, 256)) };
}

export function sheetsOf<Id extends string>(
  faces: Faces<Id>,
  faceOf: (id: Id) => Face,
): Record<string, FaceSheet> {
  return Object.fromEntries(
    faces.sheets.map((sheet, index) => [
      sheet.image,
      { ...sheet, faces: idsOnSheet(faces, index).map(faceOf) },
    ]),
  );
}

/** A deck shows the scan of the card back, unless it has one of its own. */
export function deckFace(say: CommonPrints, id: string, mark: string): Face {
  const draw: Face["draw"] = (scan) => (scan === undefined ? cardBack(say, { id, mark }) : scannedFace(scan));
  return { id: `deck-${id}`, like: [CARD_BACK], draw };
}
