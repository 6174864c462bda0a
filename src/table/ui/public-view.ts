// Builds the public view, which a game's areas draw from, out of the table state.
import { at, winnersOf } from "../../engine/lists";
import { awaitedOf } from "../../engine/match";
import { spend } from "../../engine/work-budget";
import type { PlayerColor } from "../../tts/colors";
import { actingSeat, type Company, seatInfos, seatViewOf } from "../commands/acting-seat";
import { isPaused } from "../features/reaction-window";
import { winsAt } from "../features/rematch-series";
import type { TableState } from "../state/table-state";
import type { Person } from "../table";
import type { TableGame } from "../table-game";
import type { Drawing, TableTypes } from "./controls";
import type { LitHint } from "./lights";
import { seatNamesOf } from "./seat-names";
import type { PublicView, SeatView, Status } from "./views";

const SEAT_VIEW_COST = 1600;
const NO_STATUS: Status = { headline: "", prompt: "" };

function lobbyStatus<T extends TableTypes>({ words, rules }: TableGame<T>, { seats }: PublicView<T>): Status {
  const { lobby, join } = words.table;
  if (seats.length < rules.minPlayers) {
    return {
      headline: lobby.needPlayers({ missing: rules.minPlayers - seats.length }),
      prompt: lobby.howToJoin,
    };
  }
  const first = at(seats, 0);
  const start = words.start.label;
  const howToStart =
    first.bot || first.away ? lobby.anyoneStarts({ start }) : lobby.howToStart({ name: first.name, start });
  return {
    headline: lobby.ready({ players: seats.length }),
    prompt: seats.length < rules.maxPlayers ? join.sentences([howToStart, lobby.stillOpen]) : howToStart,
  };
}

function statusOf<T extends TableTypes>(
  game: TableGame<T>,
  basis: PublicView<T>,
  isAutomatic: boolean,
): Status {
  if (basis.view === undefined) {
    const { headline, prompt } = lobbyStatus(game, basis);
    const { mod } = game;
    return {
      headline: mod === undefined ? headline : game.words.table.lobby.modded({ mod, headline }),
      prompt,
    };
  }
  const actors = basis.awaited.map((seat) => at(basis.seats, seat));
  const { seats, undo } = game.words.table;
  const nameOf = (seat: number): string => at(basis.seats, seat).name;
  if (basis.vote !== undefined) {
    return {
      headline: undo.headline({ name: nameOf(basis.vote.seat) }),
      prompt: undo.prompt({ names: basis.vote.waiting.map((seat) => nameOf(seat)) }),
    };
  }
  if (isAutomatic) return game.status(basis);
  if (actors.length > 0 && actors.every(({ away }) => away))
    return { headline: seats.waitingFor({ name: at(actors, 0).name }), prompt: seats.comeBack };
  const status = game.status(basis);
  return actors.length > 0 && actors.every(({ bot }) => bot)
    ? { headline: status.headline, prompt: seats.botPlays }
    : status;
}

/** The public view, plus what only the table's own areas may see. @noSelf */
export interface Backstage<T extends TableTypes> extends PublicView<T> {
  /** Returns the seat view of the person who has that place's colour. */
  seatViewAt: (place: number) => SeatView<T> | undefined;
  litHints: readonly LitHint[];
}

/** An area of the game's or of the table's own. @noSelf */
export interface TableArea<T extends TableTypes> {
  key: string;
  draw: (publicView: Backstage<T>, drawing: Drawing<T>) => void;
  inputs?: (publicView: Backstage<T>) => readonly unknown[] | undefined;
  /** Whether it shows what only some players may see. */
  isPrivate?: boolean;
  /** How many screen buttons it has. Such an area has no buttons on the table. */
  screenButtons?: number;
  /** The place whose hand holds this area's pieces. */
  hand?: number;
  /** Returns the colours that see the screen buttons. */
  audience?: (publicView: Backstage<T>) => PlayerColor[];
}

function publicDrafts<T extends TableTypes>({ game, tableState }: Company<T>): PublicView<T>["drafts"] {
  if (game.secrets === undefined) return tableState.drafts;
  const drafts: PublicView<T>["drafts"] = {};
  for (let seat = 0; seat < tableState.seats.length; seat++) {
    const draft = tableState.drafts[seat];
    if (draft !== undefined && !game.secrets.isSecret(draft)) drafts[seat] = draft;
  }
  return drafts;
}

export function publicViewOf<T extends TableTypes>(
  game: TableGame<T>,
  tableState: TableState<T>,
  people: readonly Person[],
  litHints: readonly LitHint[] = [],
): Backstage<T> {
  const { match, options, arrangements, recap, showsOptions, hintsOff, vote } = tableState;
  const company = { game, tableState, people };
  const [seats, drafts] = [seatInfos(company), publicDrafts(company)];
  const view = match === undefined ? undefined : game.rules.view(match.state, "spectator");
  const wins = winsAt(game, tableState);
  const toAct = match === undefined ? undefined : game.rules.toAct(match.state);
  const seatViews: Partial<Record<number, { seatView: SeatView<T> | undefined }>> = {};
  const findSeatView = (place: number): SeatView<T> | undefined => {
    const person = people.find(({ color }) => color === at(game.places, place).color);
    if (person === undefined) return undefined;
    spend(SEAT_VIEW_COST);
    return seatViewOf(company, actingSeat(company, person), seats);
  };
  const publicView: Backstage<T> = {
    rules: game.rules,
    words: game.words,
    text: game.text,
    names: seatNamesOf({ seats }).names,
    view,
    awaited: toAct === undefined ? [] : awaitedOf(toAct),
    winners: winnersOf((match === undefined ? undefined : game.rules.result(match.state)) ?? []),
    options,
    seats,
    drafts,
    arrangements,
    recap,
    presets: game.presets,
    showsOptions,
    hintsOff,
    vote,
    wins,
    isPaused: isPaused(game, tableState),
    status: NO_STATUS,
    litHints: litHints.filter(
      ({ seat, decision, color, steamId }) =>
        tableState.decisions[seat] === decision &&
        people.some((person) => person.color === color && person.steamId === steamId),
    ),
    seatViewAt: (place) => (seatViews[place] ??= { seatView: findSeatView(place) }).seatView,
  };
  publicView.status = statusOf(game, publicView, toAct?.automatic !== undefined);
  return publicView;
}

/** Starts drawing an area. The caller must still run the drawing's `steps`. */
export function beginDrawing<T extends TableTypes>(area: TableArea<T>, publicView: Backstage<T>): Drawing<T> {
  const drawing: Drawing<T> = { pieces: [], labels: [], controls: [], screenButtons: [], steps: [] };
  area.draw(publicView, drawing);
  return drawing;
}

export function draw<T extends TableTypes>(area: TableArea<T>, publicView: Backstage<T>): Drawing<T> {
  const drawing = beginDrawing(area, publicView);
  for (const { count, run } of drawing.steps) for (let index = 0; index < count; index++) run(index);
  return drawing;
}
