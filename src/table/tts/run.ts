// The script that the build makes for a game calls `runTable`, which answers TTS's events.
import { moveByHotkey, perform } from "../commands/intents";
import type { GameDefinition } from "../define-game";
import { defineTable } from "../define-table";
import type { Build, Built } from "../state/built";
import { type Loaded, readTableState } from "../state/saved-text";
import { Store } from "../state/store";
import { newTableState } from "../state/table-state";
import { DAMAGED, type Unreadable, whyUnreadable } from "../state/unreadable";
import type { Action } from "../table";
import type { TableTypes } from "../ui/controls";
import { stir } from "./entropy";
import { Gestures } from "./gestures";
import { newGuard } from "./guard";
import { Guests } from "./guests";
import { offerGuide } from "./guide";
import { announce, everyone, tellPlayer } from "./platform";
import { Screen } from "./screen";
import { enteredContainer, hideHandCards, mayHandle, removePrivatePieces } from "./secrecy";
import { SelfTest } from "./self-test/run";
import { Session } from "./session";
import { builtText } from "./speech";
import { Tampering } from "./tampering";
import { prepareForWorkshop } from "./workshop";

/** The save writer puts this in front of the script. A bare compile has none. */
declare const TABLEWRIGHT_BUILD: Build | undefined;

const UNBUILT: Build = { version: "unbuilt", dataHash: 0, layout: "none", layoutSum: 0, format1: [] };

const events = _G as unknown as TtsEvents;

function load<T extends TableTypes>(built: Built<T>, stored: string): Loaded<T> | Unreadable {
  if (stored === "") return { tableState: newTableState(built.game), texts: {} };
  const [ok, loaded] = pcall(() => readTableState(built, stored));
  return ok ? loaded : DAMAGED;
}

/** Handles an unreadable save: the pieces stay where they are, and everyone who joins is told why. */
function standStill<T extends TableTypes>({ game, build }: Built<T>, unreadable: Unreadable): void {
  const { trouble } = game.words.table;
  const cause = whyUnreadable(game.words.table, unreadable);
  const notice = trouble.unreadable({ cause, version: build.version });
  events.onPlayerConnect = (player) => {
    tellPlayer(player, notice);
  };
  announce(notice, undefined, true);
  const guard = newGuard((problem) => print(problem));
  const screen = new Screen(guard);
  screen.showStatus(game.words.table, {
    headline: trouble.unreadableHeadline,
    prompt: trouble.unreadablePrompt,
  });
  guard(hideHandCards, hideHandCards);
}

function listenToPieces<T extends TableTypes>(session: Session<T>, tampering: Tampering<T>): void {
  const { guard } = session;
  const gestures = new Gestures(session);
  /** If our own check fails, TTS goes ahead, and the piece is put back afterwards. */
  const allows = (check: () => boolean): boolean => {
    let allowed = true;
    guard(() => (allowed = check()));
    return allowed;
  };
  events.tryObjectEnterContainer = (container, object) => allows(() => gestures.mayEnter(container, object));
  events.onObjectEnterContainer = (container, object) =>
    guard(() => enteredContainer(session, container, object));
  events.onPlayerAction = (player, action, targets) =>
    allows(() => mayHandle(session, player, action, targets));
  events.tryObjectRotate = (object, _spin, _flip, color) => allows(() => gestures.mayTurn(color, object));
  events.tryObjectRandomize = (object, color) => allows(() => gestures.mayRandomize(color, object));
  // Unlike the others, this event is refused by returning true.
  events.onObjectNumberTyped = (object, color) => !allows(() => gestures.mayTypeNumber(color, object));
  events.onObjectDrop = (color, object) => guard(() => gestures.dropped(color, object));
  events.onObjectFlick = (object, color) => guard(() => gestures.flicked(color, object));
  events.onObjectRotate = (object) => guard(() => gestures.disturbed(object));
  events.onObjectRandomize = events.onObjectRotate;
  events.onObjectDestroy = (object) => guard(() => gestures.destroyed(object));
  events.onObjectSpawn = (object) => guard(() => gestures.spawned(object));
  events.onObjectHover = (color, object) => guard(() => tampering.hovered(color, object));
}

function listenToPeople<T extends TableTypes>({ guard, turnMarker }: Session<T>, guests: Guests<T>): void {
  events.onPlayerConnect = () => guard(() => guests.connected());
  events.onPlayerChangeColor = (color) => guard(() => guests.changedColor(color));
  events.onPlayerDisconnect = () => guard(() => guests.disconnected());
  events.onPlayerTurn = (player, previous) =>
    guard(() => {
      turnMarker.passed(previous?.color);
      if (player !== undefined) guests.turnBegan(player);
    });
}

/**
 * Adds the hotkeys and the context menu. Hotkeys are optional, since players must bind them. The menu offers
 * Repair even when the buttons are gone.
 */
function addShortcuts<T extends TableTypes>(session: Session<T>, guests: Guests<T>): void {
  const { table } = session;
  const { buttons, workshop, selfTest } = table.game.words.table;
  const shortcut = (add: typeof addHotkey, label: string, action: Action): void => {
    add(label, (color) => {
      session.input(color, label, action);
    });
  };
  clearHotkeys();
  clearContextMenu();
  const repair: Action = (person) => perform(table, person, { kind: "repair" });
  shortcut(addContextMenuItem, buttons.repair.label, repair);
  const test = new SelfTest(session, guests);
  shortcut(addContextMenuItem, selfTest.label, (person) => test.start(person));
  shortcut(addContextMenuItem, workshop.label, (person) => prepareForWorkshop(session, person));
  for (const hotkey of table.game.hotkeys)
    shortcut(addHotkey, hotkey.label, (person) => moveByHotkey(table, person, hotkey));
  shortcut(addHotkey, buttons.hint.label, (person) => perform(table, person, { kind: "hint" }));
  shortcut(addHotkey, buttons.undo.label, (person) => perform(table, person, { kind: "undo" }));
}

function openSession<T extends TableTypes>(session: Session<T>): void {
  const { guard, table } = session;
  const { store } = table;
  const [guests, tampering] = [new Guests(session), new Tampering(session)];
  events.onSave = () => session.textBeforeChange ?? store.cached ?? store.text();
  listenToPieces(session, tampering);
  listenToPeople(session, guests);
  offerGuide(table, session.painter.buttons);
  // The host has heard of local images before, unless the table is new.
  const isNew = store.tableState.seats.length === 0 && store.tableState.serial === 0;
  session.afterPainting = () => {
    // Guests may still have been loading while the table was first drawn.
    guests.resender.resendLater();
    if (isNew) guests.warnOfImages(everyone());
  };
  session.inspect = () => {
    guests.look();
    tampering.inspectSome();
  };
  session.whileUnconfirmed = () => guests.lookNowAndLater();
  const begin = (): void => {
    stir();
    session.repair();
    guests.loaded();
    addShortcuts(session, guests);
    if (table.game.secrets !== undefined) guard(hideHandCards, hideHandCards);
    if (table.game.spotOf !== undefined) removePrivatePieces();
  };
  // If it fails, it gets a second try.
  guard(begin, begin);
}

export function runTable<T extends TableTypes, Reason>(definition: GameDefinition<T, Reason>): void {
  const build = TABLEWRIGHT_BUILD ?? UNBUILT;
  const game = defineTable(definition, builtText(), build.mod);
  const built = { game, build };
  let hasLoaded = false;
  events.onLoad = (state) => {
    // A second session would draw every button twice.
    if (hasLoaded) return;
    hasLoaded = true;
    const stored = state ?? "";
    // This is set before anything can fail, so that a failed load still saves the text that it was given.
    events.onSave = () => stored;
    const loaded = load(built, stored);
    if ("cause" in loaded) standStill(built, loaded);
    else openSession(new Session(game, build, new Store(built, loaded)));
  };
}
