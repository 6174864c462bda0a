// From the sitting to what a game's scene may see.
import { at } from "../engine/lists";
import type { Area, Drawing, Stage, Status, TableGame, TableTypes } from "./scene";
import type { Sitting } from "./sitting";
import { controllersOf, namesOf, type Person } from "./table";

type Basis<T extends TableTypes> = Omit<Stage<T>, "status">;

function lobbyStatus<T extends TableTypes>({ words, rules }: TableGame<T>, { seats }: Basis<T>): Status {
  const { lobby } = words.table;
  if (seats.length < rules.minPlayers) {
    return { headline: lobby.needPlayers(rules.minPlayers - seats.length), prompt: lobby.howToJoin };
  }
  return { headline: lobby.ready(seats.length), prompt: lobby.howToStart(at(seats, 0).name, words.start) };
}

function statusOf<T extends TableTypes>(game: TableGame<T>, { match }: Sitting<T>, basis: Basis<T>): Status {
  if (match === undefined || basis.view === undefined) return lobbyStatus(game, basis);
  const actors = game.rules.actors(match.state).map((seat) => at(basis.seats, seat));
  if (actors.length === 0 || actors.some(({ away }) => !away)) return game.status(basis, basis.view);
  const { seats } = game.words.table;
  return { headline: seats.waitingFor(at(actors, 0).name), prompt: seats.comeBack };
}

export function stageOf<T extends TableTypes>(
  game: TableGame<T>,
  sitting: Sitting<T>,
  people: readonly Person[],
): Stage<T> {
  const { match, options, drafts, arrangements, recap } = sitting;
  const names = namesOf(game, sitting);
  const seats = sitting.seats.map((sitter, seat) => ({
    place: sitter.place,
    name: at(names, seat),
    away: controllersOf(game, sitter, people).length === 0,
  }));
  const view = match === undefined ? undefined : game.rules.view(match.state, "spectator");
  const basis: Basis<T> = { view, options, seats, drafts, arrangements, recap };
  return { ...basis, status: statusOf(game, sitting, basis) };
}

export function draw<T extends TableTypes>(area: Area<T>, stage: Stage<T>): Drawing<T> {
  const drawing: Drawing<T> = { pieces: [], labels: [], controls: [] };
  area.draw(stage, drawing);
  return drawing;
}
