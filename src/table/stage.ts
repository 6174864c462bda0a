// From the sitting to what a game's scene may see.
import { at } from "../engine/lists";
import { awaitedIn } from "../engine/match";
import { actingSeat, type Company, deskOf, seatInfos } from "./desks";
import type { Desk, Drawing, PlayerColor, Stage, Status, TableGame, TableTypes } from "./scene";
import { winsAt } from "./series";
import { isPaused, type Sitting } from "./sitting";
import type { Person } from "./table";

type Basis<T extends TableTypes> = Omit<Stage<T>, "status">;

function lobbyStatus<T extends TableTypes>({ words, rules }: TableGame<T>, { seats }: Basis<T>): Status {
  const { lobby } = words.table;
  if (seats.length < rules.minPlayers) {
    return {
      headline: lobby.needPlayers({ missing: rules.minPlayers - seats.length }),
      prompt: lobby.howToJoin,
    };
  }
  const first = at(seats, 0);
  const { start } = words;
  return {
    headline: lobby.ready({ players: seats.length }),
    prompt:
      first.bot || first.away ? lobby.anyoneStarts({ start }) : lobby.howToStart({ name: first.name, start }),
  };
}

function statusOf<T extends TableTypes>(game: TableGame<T>, { match }: Sitting<T>, basis: Basis<T>): Status {
  if (match === undefined || basis.view === undefined) return lobbyStatus(game, basis);
  const actors = awaitedIn(game.rules, match.state).map((seat) => at(basis.seats, seat));
  const { seats, undo } = game.words.table;
  const nameOf = (seat: number): string => at(basis.seats, seat).name;
  if (basis.vote !== undefined) {
    return {
      headline: undo.headline({ name: nameOf(basis.vote.seat) }),
      prompt: undo.prompt({ names: basis.vote.waiting.map((seat) => nameOf(seat)) }),
    };
  }
  if (game.rules.automatic?.(match.state) !== undefined) return game.status(basis, basis.view);
  if (actors.length > 0 && actors.every(({ away }) => away))
    return { headline: seats.waitingFor({ name: at(actors, 0).name }), prompt: seats.comeBack };
  const status = game.status(basis, basis.view);
  return actors.length > 0 && actors.every(({ bot }) => bot)
    ? { headline: status.headline, prompt: seats.botPlays }
    : status;
}

/** The stage, with what only the table's own areas may see. @noSelf */
export interface Backstage<T extends TableTypes> extends Stage<T> {
  /** Of the person who has that place's colour. */
  deskAt: (place: number) => Desk<T> | undefined;
}

/** An area of the game's or of the table's own. @noSelf */
export interface TableArea<T extends TableTypes> {
  key: string;
  draw: (stage: Backstage<T>, drawing: Drawing<T>) => void;
  inputs?: (stage: Backstage<T>) => readonly unknown[] | undefined;
  /** How many cells it has on the screen. Such an area has no buttons on the table. */
  cells?: number;
  /** The place whose hand holds this area's pieces. */
  hand?: number;
  /** Who sees those cells. */
  audience?: (stage: Backstage<T>) => PlayerColor[];
}

function publicDrafts<T extends TableTypes>({ game, sitting }: Company<T>): Stage<T>["drafts"] {
  if (game.secrets === undefined) return sitting.drafts;
  const drafts: Stage<T>["drafts"] = {};
  for (let seat = 0; seat < sitting.seats.length; seat++) {
    const draft = sitting.drafts[seat];
    if (draft !== undefined && !game.secrets.isSecret(draft)) drafts[seat] = draft;
  }
  return drafts;
}

export function stageOf<T extends TableTypes>(
  game: TableGame<T>,
  sitting: Sitting<T>,
  people: readonly Person[],
): Backstage<T> {
  const { match, options, arrangements, recap, quickPlay, hintsOff, vote } = sitting;
  const company = { game, sitting, people };
  const [seats, drafts] = [seatInfos(company), publicDrafts(company)];
  const view = match === undefined ? undefined : game.rules.view(match.state, "spectator");
  const wins = winsAt(game, sitting);
  // prettier-ignore
  const basis: Basis<T> = { view, options, seats, drafts, arrangements, recap, quickPlay, hintsOff, vote, wins, isPaused: isPaused(game, sitting) };
  const desks: Partial<Record<number, { desk: Desk<T> | undefined }>> = {};
  const findDesk = (place: number): Desk<T> | undefined => {
    const person = people.find(({ color }) => color === at(game.places, place).color);
    return person === undefined ? undefined : deskOf(company, actingSeat(company, person), seats);
  };
  return {
    ...basis,
    status: statusOf(game, sitting, basis),
    deskAt: (place) => (desks[place] ??= { desk: findDesk(place) }).desk,
  };
}

/** Its steps are still to be run. */
export function beginDrawing<T extends TableTypes>(area: TableArea<T>, stage: Backstage<T>): Drawing<T> {
  const drawing: Drawing<T> = { pieces: [], labels: [], controls: [], cells: [], steps: [] };
  area.draw(stage, drawing);
  return drawing;
}

export function draw<T extends TableTypes>(area: TableArea<T>, stage: Backstage<T>): Drawing<T> {
  const drawing = beginDrawing(area, stage);
  for (const { run } of drawing.steps) run();
  return drawing;
}
