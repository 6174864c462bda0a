// The expected results that a table's self-test checks in TTS.
import { encode } from "../../engine/codec";
import { range } from "../../engine/lists";
import { matchSchema, play, playedSchema, startMatch, startSchema } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import { BadInput } from "../../files/bad-input";
import type { Sample } from "../../table/table";
import { CARD_DEPTH, CARD_WIDTH } from "../../table/ui/widgets";
import { botNamed, nextBotMove, stirred } from "../bot-games";
import type { GameTooling } from "../game-tooling";
import { shownPath } from "../sources";
import { aspectOfPng } from "./png";

const MOVES = 30;
const SEED = 1;
const WIDE = 1.2;
const OBLONG = 1.05;
/** An image whose aspect is further than this from 7:5 is no card. */
const SIDEWAYS = 0.35;

type Shape = NonNullable<Sample["card"]>;

/** Cards that lie on their side have no one shape, so this takes the wide image that is nearest to 7:5. */
function sidewaysCard(shapes: readonly Shape[]): Shape | undefined {
  const distance = ({ aspect }: Shape): number => Math.abs(aspect - CARD_DEPTH / CARD_WIDTH);
  return shapes.filter((shape) => distance(shape) < SIDEWAYS).sort((a, b) => distance(a) - distance(b))[0];
}

export function sampleOf(tooling: GameTooling, images: readonly { name: string; png: Buffer }[]): Sample {
  const { rules } = tooling.table;
  const start = { players: rules.minPlayers, options: defaultOptions(rules), seed: SEED };
  const match = startMatch(rules, start);
  const bots = range(start.players).map(() => botNamed(tooling, "greedy"));
  let moves = "";
  while (match.movesMade < MOVES) {
    const played = nextBotMove(tooling, stirred(match), bots);
    if (played === undefined) break;
    moves += encode(playedSchema(rules), played);
    const { refusal } = play(rules, match, played);
    if (refusal !== undefined)
      throw new BadInput(
        `${shownPath(tooling.folder)}: its greedy bot chose ${JSON.stringify(played.move)}, which the rules refuse: ${refusal.key}`,
      );
  }
  const shapes = images.map(({ name, png }) => ({ image: name, aspect: aspectOfPng(png) ?? 1 }));
  return {
    start: encode(startSchema(rules), start),
    moves,
    end: encode(matchSchema(rules), match),
    wide: shapes.find(({ aspect }) => aspect > WIDE),
    oblong: shapes.filter(({ aspect }) => Math.max(aspect, 1 / aspect) > OBLONG).map(({ image }) => image),
    card:
      shapes.find(({ aspect }) => Math.abs(aspect - CARD_WIDTH / CARD_DEPTH) < 0.01) ?? sidewaysCard(shapes),
  };
}
