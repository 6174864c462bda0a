// From the sitting to what a game's scene may see.
import { at } from "../engine/lists";
import type { Area, Drawing, Stage, Status, TableGame, TableTypes } from "./scene";
import { isBot, type Sitting } from "./sitting";
import { isUnattended, namesOf, type Person } from "./table";

type Basis<T extends TableTypes> = Omit<Stage<T>, "status">;

function lobbyStatus<T extends TableTypes>({ words, rules }: TableGame<T>, { seats }: Basis<T>): Status {
  const { lobby } = words.table;
  if (seats.length < rules.minPlayers) {
    return { headline: lobby.needPlayers(rules.minPlayers - seats.length), prompt: lobby.howToJoin };
  }
  const first = at(seats, 0);
  return {
    headline: lobby.ready(seats.length),
    prompt: lobby.howToStart(first.bot || first.away ? undefined : first.name, words.start),
  };
}

function statusOf<T extends TableTypes>(game: TableGame<T>, { match }: Sitting<T>, basis: Basis<T>): Status {
  if (match === undefined || basis.view === undefined) return lobbyStatus(game, basis);
  const actors = game.rules.actors(match.state).map((seat) => at(basis.seats, seat));
  const { seats, undo } = game.words.table;
  const nameOf = (seat: number): string => at(basis.seats, seat).name;
  if (basis.vote !== undefined) {
    return {
      headline: undo.headline(nameOf(basis.vote.seat)),
      prompt: undo.prompt(basis.vote.waiting.map((seat) => nameOf(seat))),
    };
  }
  if (actors.length > 0 && actors.every(({ away }) => away))
    return { headline: seats.waitingFor(at(actors, 0).name), prompt: seats.comeBack };
  const status = game.status(basis, basis.view);
  return actors.length > 0 && actors.every(({ bot }) => bot)
    ? { headline: status.headline, prompt: seats.botPlays }
    : status;
}

export function stageOf<T extends TableTypes>(
  game: TableGame<T>,
  sitting: Sitting<T>,
  people: readonly Person[],
): Stage<T> {
  const { match, options, drafts, arrangements, recap, quickPlay, vote } = sitting;
  const names = namesOf(game, sitting);
  const seats = sitting.seats.map((sitter, seat) => ({
    place: sitter.place,
    name: at(names, seat),
    away: isUnattended(game, sitter, people),
    bot: isBot(sitter),
  }));
  const view = match === undefined ? undefined : game.rules.view(match.state, "spectator");
  const basis: Basis<T> = { view, options, seats, drafts, arrangements, recap, quickPlay, vote };
  return { ...basis, status: statusOf(game, sitting, basis) };
}

/** Its steps are still to be run. */
export function beginDrawing<T extends TableTypes>(area: Area<T>, stage: Stage<T>): Drawing<T> {
  const drawing: Drawing<T> = { pieces: [], labels: [], controls: [], steps: [] };
  area.draw(stage, drawing);
  return drawing;
}

export function draw<T extends TableTypes>(area: Area<T>, stage: Stage<T>): Drawing<T> {
  const drawing = beginDrawing(area, stage);
  for (const { run } of drawing.steps) run();
  return drawing;
}
