// The notepad. It lists who paid whom on this roll, and before that what the others did in the last round.
import {
  at,
  type Box,
  firstFitting,
  INK,
  inside,
  range,
  rgb,
  seatNamesOf,
  shortName,
  slab,
} from "tablewright";
import { nameOf } from "../messages";
import { layoutOf } from "./layout";
import type { Deed, Payment } from "./recap";
import type { Ui } from "./types";

const NOTEPAD = rgb(0xfff3d6);
const HEADING = rgb(0x8a4a12);
const LINE_COST = 5000;

/** A line in two wordings. The second is for when the first does not fit. */
type Line = readonly [full: string, short: string];

function paymentLine(ui: Ui, { source, from, to, coins }: Payment): Line {
  const { ledger } = ui.text;
  const name = shortName(seatNamesOf(ui), from ?? to ?? 0);
  const payment =
    from === undefined
      ? ledger.gets({ name, coins })
      : to === undefined
        ? ledger.paysBank({ name, coins })
        : ledger.pays({ name, owner: shortName(seatNamesOf(ui), to), coins });
  return [ledger.entry({ subject: nameOf(source, ui), entry: payment }), payment];
}

function deedLine(ui: Ui, { seat, total, thing }: Deed): Line {
  const { ledger, moves } = ui.text;
  const name = shortName(seatNamesOf(ui), seat);
  const entry = thing === undefined ? moves.pass : nameOf(thing, ui);
  return [
    ledger.entry({ subject: ledger.rolled({ name, total }), entry }),
    ledger.entry({ subject: name, entry }),
  ];
}

/** @noSelf */
interface Page {
  title: string;
  count: number;
  lineAt: (index: number) => Line;
}

function pageOf(ui: Ui): Page {
  const { ledger } = ui.text;
  const { payments, round, total } = ui.recap;
  const { phase } = ui.view.turn;
  const only = (title: string, line: string): Page => ({ title, count: 1, lineAt: () => [line, line] });
  if (phase === "roll" || phase === "accept") {
    const turns = round.filter(({ kind }) => kind !== "received");
    if (turns.length === 0) return only(ledger.lastRound, ledger.noTurns);
    return {
      title: ledger.lastRound,
      count: turns.length,
      lineAt: (index) => deedLine(ui, at(turns, index)),
    };
  }
  const title = ledger.titleOfRoll({ total });
  if (payments.length === 0) return only(title, ledger.nothing);
  return { title, count: payments.length, lineAt: (index) => paymentLine(ui, at(payments, index)) };
}

export function drawLedger(ui: Ui): void {
  // The vote on a take-back lies here.
  if (ui.vote !== undefined) return;
  const { ledger, ledgerText: size } = layoutOf(ui);
  const lines = Math.floor(ledger.depth / (1.38 * size));
  const pitch = ledger.depth / lines;
  const boxOf = (line: number): Box => inside(ledger, 0.2, line * pitch, ledger.width - 0.4, pitch);
  const { title, count, lineAt } = pageOf(ui);
  const shown = count < lines ? count : lines - 2;
  ui.piece(slab("ledger", ledger, 0.1, NOTEPAD, 0));
  ui.label(boxOf(0), title, size, HEADING, 0.17);
  ui.eachCosting(LINE_COST, range(shown), (index) => {
    const [full, short] = lineAt(index);
    const box = boxOf(index + 1);
    ui.label(box, firstFitting(box, size, full, short), size, INK, 0.17);
  });
  if (shown < count)
    ui.label(boxOf(lines - 1), ui.text.ledger.more({ count: count - shown }), size, HEADING, 0.17);
}
