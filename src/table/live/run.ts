// A game's Lua entry calls `runTable`, which answers TTS's events.
import type { TableGame, TableTypes } from "../scene";
import { newSitting } from "../sitting";
import { Store } from "../store";
import { type Loaded, readSitting, type Unreadable } from "../stored";
import type { Build } from "../table";
import { room, tellPlayer } from "./room";
import { showStatus } from "./screen";
import { Session } from "./session";

/** The save writer puts this in front of the script. A bare compile has none. */
declare const TABLEWRIGHT_BUILD: Build | undefined;

const events = _G as unknown as TtsEvents;

function load<T extends TableTypes>(game: TableGame<T>, stored: string): Loaded<T> | Unreadable {
  if (stored === "") return { sitting: newSitting(game), texts: {} };
  const [ok, loaded] = pcall(() => readSitting(game, stored));
  return ok ? loaded : "damaged";
}

/** The table is left exactly as it lies, and everyone who comes is told why. */
function standStill<T extends TableTypes>(game: TableGame<T>, build: Build, cause: Unreadable): void {
  const { trouble } = game.words.table;
  const notice = trouble.unreadable(trouble.causes[cause], build.version);
  events.onPlayerConnect = (player) => {
    tellPlayer(player, notice);
  };
  room.announce(notice, undefined, true);
  showStatus(game.words.table, { headline: trouble.unreadableHeadline, prompt: trouble.unreadablePrompt });
}

function listen<T extends TableTypes>(session: Session<T>): void {
  const { store, game } = session.table;
  const peopleChanged = (): void => {
    session.peopleChanged();
  };
  events.onSave = () => store.text();
  events.onPlayerConnect = peopleChanged;
  events.onPlayerDisconnect = peopleChanged;
  events.onPlayerChangeColor = peopleChanged;
  events.onObjectDrop = (color, object) => {
    session.dropped(color, object);
  };
  events.onObjectDestroy = (object) => {
    session.destroyed(object);
  };
  events.onObjectSpawn = (object) => {
    session.spawned(object);
  };
  events.tryObjectEnterContainer = (container, object) =>
    !session.isOurs(object) && !session.isOurs(container);
  events.tryObjectRotate = (object, _spin, _flip, color) => {
    if (session.isOurs(object)) room.tell(color, game.words.table.refusals.staysUpright);
    return !session.isOurs(object);
  };
}

export function runTable<T extends TableTypes>(game: TableGame<T>): void {
  const build = TABLEWRIGHT_BUILD ?? { version: "unbuilt", dataHash: 0 };
  events.onLoad = (state) => {
    const stored = state ?? "";
    // Before anything can fail: whatever else happens, what was loaded is what is saved.
    events.onSave = () => stored;
    const loaded = load(game, stored);
    if (typeof loaded === "string") {
      standStill(game, build, loaded);
      return;
    }
    const session = new Session({ game, build, room, store: new Store(game, loaded) });
    listen(session);
    session.repair();
  };
}
