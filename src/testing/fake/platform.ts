// Replaces both the simulator and the TTS adapter, so that a table's logic can be tested without Lua. It
// handles only the requests that the logic depends on. Any other is an error, since its result would be made
// up.
import { isDeepStrictEqual } from "node:util";
import type { GameTooling } from "../../builder/game-tooling";
import { builtOf } from "../../builder/save/build-info";
import { type LoadOptions, steamIdOf } from "../../simulator/client/simulator";
import type { ControlSight, Guest, Reply, Request, Sight, Triple } from "../../simulator/protocol";
import { dropResult } from "../../table/commands/drops";
import { follow, moveByHotkey, perform } from "../../table/commands/intents";
import { greeting, receive } from "../../table/commands/seats";
import { turnColors } from "../../table/commands/turn-colors";
import { readTableState } from "../../table/state/saved-text";
import { Store } from "../../table/state/store";
import { newTableState } from "../../table/state/table-state";
import type { Action, Person } from "../../table/table";
import { MAX_NAME_LENGTH, plainText } from "../../table/ui/player-text";
import type { PlayerColor } from "../../tts/colors";
import type { Save } from "../../tts/save";
import type { LoadedTable, LoadTable } from "../table-driver";
import { FakeSession } from "./session";
import { offersTo, sightOf } from "./sight";

type Asked<Name> = Extract<Request, { do: Name }>;
type Present = Guest & { steamId: string };

/** What a request adds to its reply, or why it could not be carried out. */
type Answer = Partial<Reply> | string | undefined;

/** Drops 0, false and undefined fields, so that they compare equal to missing ones. */
function plain(value: unknown): unknown {
  return JSON.parse(
    JSON.stringify(value, (_key, item: unknown) => (item === 0 || item === false ? undefined : item)),
  );
}

class FakePlatform implements LoadedTable {
  readonly lastingMishaps = [];
  private readonly session: FakeSession;
  private people: Present[];
  private readonly actions = new Map<string, Action | undefined>();
  private checkedText: string | undefined;

  constructor(
    private readonly tooling: GameTooling,
    private readonly loaded: Save,
    { seed, people = [] }: LoadOptions,
  ) {
    const text = loaded.LuaScriptState ?? "";
    const read =
      text === ""
        ? { tableState: newTableState(tooling.table), texts: {} }
        : readTableState(builtOf(tooling), text);
    if ("cause" in read) throw new Error(`the saved state is ${read.cause}`);
    this.people = people.map((guest) => ({ ...guest, steamId: guest.steamId ?? steamIdOf(guest.name) }));
    this.session = new FakeSession(builtOf(tooling), new Store(builtOf(tooling), read), seed, () =>
      this.seated(),
    );
    this.session.refresh();
  }

  send(request: Request): Promise<Reply> {
    const answer = this.answer(request);
    const { chat, frame } = this.session;
    const outcome = typeof answer === "string" ? { ok: false, error: answer } : { ok: true, ...answer };
    return Promise.resolve({ ...outcome, messages: chat.splice(0), errors: [], frame, revision: 0 });
  }

  async save(): Promise<[Save, Reply]> {
    const reply = await this.send({ do: "state" });
    return [{ ...this.loaded, LuaScriptState: reply.state }, reply];
  }

  close(): void {
    this.actions.clear();
  }

  private answer(request: Request): Answer {
    const { session } = this;
    switch (request.do) {
      case "state":
        return { state: this.savedText() };
      case "look":
      case "controls":
        return this.look(request.color, request.do === "look");
      case "wait":
        session.wait(request.frames);
        return undefined;
      case "settle":
        return session.settle(request.horizon, request.limit) ? undefined : "the table does not come to rest";
      case "sit":
        return this.sit(request);
      case "leave":
        return this.leave(request);
      case "click":
        return this.click(request);
      case "drop":
        return this.drop(request.color, request.guid, request.position);
      case "hotkey":
      case "menu":
        return this.useShortcut(request.color, request.label);
      default:
        throw new Error(`The fake platform has no ${request.do}. Open this table in Lua.`);
    }
  }

  /** Throws if loading the saved text would lose any of the table state. */
  private savedText(): string {
    const { store } = this.session.table;
    const text = store.text();
    if (text === this.checkedText) return text;
    const read = readTableState(builtOf(this.tooling), text);
    const back = "cause" in read ? {} : read.tableState;
    const lost = Object.entries(store.tableState).filter(
      ([key, value]) => !isDeepStrictEqual(plain([value]), plain([back[key as keyof typeof back]])),
    );
    if (lost.length > 0) throw new Error(`the saved text loses something of ${JSON.stringify(lost)}`);
    return (this.checkedText = text);
  }

  private seated(): Person[] {
    return this.people
      .filter(({ color }) => color !== "Grey")
      .map(({ color, name, steamId, promoted }) => ({
        color: color as PlayerColor,
        steamId,
        name: plainText(name, MAX_NAME_LENGTH),
        host: steamId === this.people[0]?.steamId || promoted === true,
      }));
  }

  /** Everyone arrives as a spectator. */
  private sit({ color, name, steamId = steamIdOf(name), promoted }: Asked<"sit">): Answer {
    const { session } = this;
    const known = this.people.find((guest) => guest.name === name && guest.steamId === steamId);
    if (color !== "Grey" && this.people.some((guest) => guest.color === color && guest !== known))
      return `${color} is taken`;
    if (known?.color === color) return undefined;
    if (known === undefined) {
      session.tell("Grey", greeting(session.table, steamId));
      this.people.push({ color, name, steamId, promoted });
    } else known.color = color;
    const person = this.seated().find((each) => each.color === color);
    session.refresh();
    if (person !== undefined) receive(session.table, person);
    return undefined;
  }

  private leave({ color, name }: Asked<"leave">): Answer {
    const leaver = this.people.find((guest) =>
      name === undefined ? guest.color === color : guest.name === name,
    );
    if (leaver === undefined) return `nobody is at ${color}`;
    this.people = this.people.filter((guest) => guest !== leaver);
    this.session.dialogs.delete(leaver.color);
    this.session.refresh();
    return undefined;
  }

  /** Remembers each control's action, so that a late click still works after the control has gone. */
  private controlsFor(color: string): ControlSight[] {
    const offers = offersTo(this.session, color);
    for (const { control, action } of offers) this.actions.set(control.id, action);
    return offers.map(({ control }) => control);
  }

  private look(color: string, isWhole: boolean): Partial<Sight> {
    const brief = { controls: this.controlsFor(color), turn: turnColors(this.session.table).awaited[0] };
    const people = this.people.map((guest) => ({
      ...guest,
      host: guest.steamId === this.people[0]?.steamId,
    }));
    return isWhole ? { ...brief, ...sightOf(this.session, color, people) } : brief;
  }

  private click({ color, id, late = false }: Asked<"click">): Answer {
    const isShown = this.controlsFor(color).some((control) => control.id === id);
    const isDialog = id.startsWith("dialog/");
    if (!isShown && (!late || isDialog || !this.actions.has(id))) return `there is no control ${id}`;
    if (isDialog) this.session.dialogs.delete(color);
    const action = this.actions.get(id);
    if (action !== undefined) this.session.act(color, action);
    return undefined;
  }

  private drop(color: string, guid: string, [x, , z]: Triple): Answer {
    const { canvas, table } = this.session;
    const piece = canvas.areas.flatMap(({ drawing }) => drawing.pieces).find(({ key }) => key === guid);
    if (piece?.grip !== "loose") return `there is no loose piece ${guid}`;
    const dice = piece.appearance.form === "die" ? 1 : undefined;
    this.session.act(color, (person) =>
      follow(table, person, dropResult(table, person, piece, { x, z }, dice)),
    );
    return undefined;
  }

  private useShortcut(color: string, label: string): Answer {
    const { session } = this;
    const { table } = session;
    const { hotkeys, words } = table.game;
    const hotkey = hotkeys.find((each) => each.label === label);
    const kind = (["undo", "hint", "repair"] as const).find(
      (name) => words.table.buttons[name].label === label,
    );
    if (hotkey !== undefined) session.act(color, (person) => moveByHotkey(table, person, hotkey));
    else if (kind !== undefined) session.act(color, (person) => perform(table, person, { kind }));
    else return `there is no shortcut ${label}`;
    return undefined;
  }
}

/** The fake platform reads only the stored game from a save. */
export function onNode(tooling: GameTooling): LoadTable {
  return async (save, options) => {
    const platform = new FakePlatform(tooling, save, options);
    return [platform, await platform.send({ do: "wait", frames: 0 })];
  };
}
