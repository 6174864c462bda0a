// The notepad. It lists what the others did in the last round, and who paid whom on the last roll.
import {
  at,
  BOARD_TOP,
  firstFitting,
  INK,
  inside,
  range,
  rgb,
  type Rgba,
  seatNamesOf,
  shortName,
  slab,
  type Ui,
} from "tablewright";
import { ON_BOARD } from "./board-layout";
import type { Edition, TownTable } from "./edition";
import { layoutOf } from "./layout";
import type { Deed, Payment } from "./recap";

const NOTEPAD = rgb(0xfff3d6);
const HEADING = rgb(0x8a4a12);
/** A notepad with room for both sections gives the round this many lines. A small one shows one at a time. */
const ROUND_LINES = 4;
const MARGIN = 0.15;
const LINE_COST = 5000;

/** A line in several wordings, from the fullest to the shortest. The first that fits is shown. */
type Line = readonly string[];

function paymentLine<T extends TownTable>(
  { nameOf }: Edition<T>,
  ui: Ui<T>,
  { source, from, to, coins }: Payment,
): Line {
  const { ledger } = ui.text;
  const nameAt = (seat: number | undefined): string => shortName(seatNamesOf(ui), seat ?? 0);
  const name = nameAt(from ?? to);
  const ofCard = (entry: string): string => ledger.entry({ subject: nameOf(source, ui), entry });
  if (coins === 0) return [ofCard(ledger.cannotPay({ name })), ledger.cannotPay({ name })];
  if (to === undefined)
    return [
      ofCard(ledger.paysBank({ name, coins })),
      ofCard(`${name} -${coins}`),
      ledger.paysBank({ name, coins }),
    ];
  const payment =
    from === undefined ? ledger.gets({ name, coins }) : ledger.pays({ name, owner: nameAt(to), coins });
  return [ofCard(payment), ofCard(`${nameAt(to)} +${coins}`), payment];
}

function deedLine<T extends TownTable>(
  { nameOf }: Edition<T>,
  ui: Ui<T>,
  { kind, seat, total, thing }: Deed,
): Line {
  const { ledger, news } = ui.text;
  const name = shortName(seatNamesOf(ui), seat);
  const card = thing === undefined ? "" : nameOf(thing, ui);
  const deed = kind === "passed" ? ledger.passed({ name }) : news[kind]({ name, card });
  return [
    total === 0 ? deed : ledger.withRoll({ deed, total }),
    deed,
    ledger.entry({ subject: name, entry: card }),
  ];
}

/** A heading and its lines. @noSelf */
interface Section {
  title: string;
  count: number;
  lineAt: (index: number) => Line;
}

function onlyLine(title: string, line: string): Section {
  return { title, count: 1, lineAt: () => [line] };
}

function lastRound<T extends TownTable>(edition: Edition<T>, ui: Ui<T>): Section {
  const { ledger } = ui.text;
  const turns = ui.recap.round.filter(({ kind }) => kind !== "received");
  if (turns.length === 0) return onlyLine(ledger.lastRound, ledger.noTurns);
  return {
    title: ledger.lastRound,
    count: turns.length,
    lineAt: (index) => deedLine(edition, ui, at(turns, index)),
  };
}

function lastPayments<T extends TownTable>(edition: Edition<T>, ui: Ui<T>): Section {
  const { ledger } = ui.text;
  const { payments, total } = ui.recap;
  const title = ledger.titleOfRoll({ total });
  if (payments.length === 0)
    return onlyLine(title, edition.stageOf(ui.view) === "choosing" ? ledger.choosing : ledger.nothing);
  return { title, count: payments.length, lineAt: (index) => paymentLine(edition, ui, at(payments, index)) };
}

/** Writes a section into some lines of the notepad, from line `first`. */
function write<T extends TownTable>(
  ui: Ui<T>,
  { title, count, lineAt }: Section,
  first: number,
  lines: number,
): void {
  const { ledger, ledgerLines, ledgerText: size } = layoutOf(ui);
  const pitch = (ledger.depth - 2 * MARGIN) / ledgerLines;
  const put = (line: number, color: Rgba, ...wordings: string[]): void => {
    const box = inside(ledger, 0.2, MARGIN + (first + line) * pitch, ledger.width - 0.4, pitch);
    ui.label(box, firstFitting(box, size, ...wordings), size, color, ON_BOARD);
  };
  const shown = count < lines ? count : lines - 2;
  put(0, HEADING, title);
  ui.eachCosting(LINE_COST, range(shown), (index) => put(index + 1, INK, ...lineAt(index)));
  if (shown < count) put(lines - 1, HEADING, ui.text.ledger.more({ count: count - shown }));
}

export function drawLedger<T extends TownTable>(edition: Edition<T>, ui: Ui<T>): void {
  // The vote on a take-back lies here.
  if (ui.vote !== undefined) return;
  const { ledger, ledgerLines } = layoutOf(ui);
  ui.piece(slab("ledger", ledger, BOARD_TOP, NOTEPAD, 0));
  if (ledgerLines < 2 * ROUND_LINES) {
    write(
      ui,
      edition.stageOf(ui.view) === "rolling" ? lastRound(edition, ui) : lastPayments(edition, ui),
      0,
      ledgerLines,
    );
    return;
  }
  write(ui, lastRound(edition, ui), 0, ROUND_LINES);
  if (ui.recap.total > 0) write(ui, lastPayments(edition, ui), ROUND_LINES, ledgerLines - ROUND_LINES);
}
