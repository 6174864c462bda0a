// The areas that both tables have.
import { type Area, area, at, type InPlay, lobbyArea } from "tablewright";
import { boardInputs, drawBoard } from "./board";
import { cityInputs, drawCity } from "./city";
import type { Edition, TownTable } from "./edition";
import { drawChart, drawRank, endingInputs } from "./ending";
import { drawFittings, fittingInputs } from "./fittings";
import { SEAT_COLORS } from "./layout";
import { drawLedger } from "./ledger";
import { drawMarketLine } from "./market";
import { drawAverages, drawPayouts, payoutInputs } from "./payouts";
import { MARKET_LINES } from "./stalls";
import { drawTravellers } from "./travellers";

/** `landmarks` is the game's own area for each board's top row. The areas are in the order of their redraw. */
export function townAreas<T extends TownTable>(
  edition: Edition<T>,
  landmarks: readonly Area<T>[],
): (readonly Area<T>[])[] {
  const count = SEAT_COLORS.length;
  return [
    area<T>("market", (ui, line) => drawMarketLine(edition, ui, line), { count: MARKET_LINES }),
    lobbyArea<T>("board", (ui, place) => drawBoard(edition, ui, place), {
      count,
      inputs: (seen, place) => boardInputs(edition, seen, place),
    }),
    landmarks,
    lobbyArea<T>("city", (ui, place) => drawCity(edition, ui, place), {
      count,
      inputs: (seen, place) => cityInputs(edition, seen, place),
    }),
    area<T>("fittings", (ui) => drawFittings(edition, ui), { inputs: fittingInputs }),
    area<T>("travellers", (ui) => drawTravellers(edition, ui)),
    area<T>("payouts", (ui, place) => drawPayouts(edition, ui, place), {
      count,
      inputs: (seen, place) => payoutInputs(edition, seen, place),
    }),
    area<T>("averages", (ui) => drawAverages(edition, ui)),
    area<T>("ledger", (ui) => drawLedger(edition, ui)),
    area<T>("chart", drawChart, { inputs: endingInputs }),
    area<T>("rank", (ui, seat) => drawRank(edition, ui, seat), { count, inputs: endingInputs }),
  ];
}

/** The headline of the status line. */
export function headlineOf<T extends TownTable>({ text, view, names }: InPlay<T>): string {
  const { roller, phase } = view.turn;
  const name = at(names, roller);
  return phase === "over" ? text.headlines.won({ name }) : text.headlines.turn({ name, number: roller + 1 });
}
