// Stands in for the simulator and the TTS adapter together, so that a table's logic can be tested with no Lua.
// It answers the requests that logic depends on. Any other is an error, since it could only pretend to.
import { isDeepStrictEqual } from "node:util";
import { type LoadOptions, steamIdOf } from "../../../driver/simulator";
import type { ControlSight, Guest, Reply, Request, Sight, Triple } from "../../../simulator/protocol";
import { dropMeaning } from "../../../table/drops";
import { follow, moveByHotkey, perform, performIfCurrent } from "../../../table/intents";
import { MAX_NAME_LENGTH, plainText } from "../../../table/player-text";
import { cellId } from "../../../table/private-areas";
import type { Intent, PlayerColor, TableTypes } from "../../../table/scene";
import { greeting, receive } from "../../../table/seats";
import { newSitting } from "../../../table/sitting";
import { Store } from "../../../table/store";
import { readSitting } from "../../../table/stored";
import type { Action, Person } from "../../../table/table";
import { turnColors } from "../../../table/turn-colors";
import type { Save } from "../../../tts/save";
import type { Kit } from "../../kit";
import type { LoadTable, Platform } from "../../play/party";
import { builtOf } from "../../save/build-info";
import type { Drawn } from "./canvas";
import { buttonsOn, idOf, panelsFor, screenOf, thingFor } from "./picture";
import { FakeSession } from "./session";

type Asked<Name> = Extract<Request, { do: Name }>;
type Present = Guest & { steamId: string };

/** What a request adds to its reply, or why it could not be carried out. */
type Answer = Partial<Reply> | string | undefined;

/** A count of 0 and a field with no value are the same as none. */
function plain(value: unknown): unknown {
  return JSON.parse(
    JSON.stringify(value, (_key, item: unknown) => (item === 0 || item === false ? undefined : item)),
  );
}

class FakePlatform implements Platform {
  readonly lastingMishaps = [];
  private readonly session: FakeSession;
  private people: Present[];
  /** Every control that was ever shown, for a click that comes late. */
  private readonly actions = new Map<string, Action>();
  private checkedText: string | undefined;

  constructor(
    private readonly kit: Kit,
    private readonly loaded: Save,
    { seed, people = [] }: LoadOptions,
  ) {
    const text = loaded.LuaScriptState ?? "";
    const read =
      text === "" ? { sitting: newSitting(kit.table), texts: {} } : readSitting(builtOf(kit), text);
    if ("cause" in read) throw new Error(`the saved state is ${read.cause}`);
    this.people = people.map((guest) => ({ ...guest, steamId: guest.steamId ?? steamIdOf(guest.name) }));
    this.session = new FakeSession(builtOf(kit), new Store(builtOf(kit), read), seed, () => this.seated());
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
        return this.sightOf(request.color, request.do === "look");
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

  /** It fails if a load of that text would lose anything of the sitting. */
  private savedText(): string {
    const { store } = this.session.table;
    const text = store.text();
    if (text === this.checkedText) return text;
    const read = readSitting(builtOf(this.kit), text);
    const back = "cause" in read ? {} : read.sitting;
    const lost = Object.entries(store.sitting).filter(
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

  private panelsOf(color: string): Drawn[] {
    const place = this.kit.table.places.findIndex((each) => each.color === color);
    return panelsFor(this.session.canvas, color, place);
  }

  private controlsFor(color: string): ControlSight[] {
    const { canvas, dialogs, table } = this.session;
    const controls: ControlSight[] = [];
    const offer = (control: ControlSight, intent: Intent<TableTypes>): void => {
      const decision = canvas.decisionOf(intent);
      this.actions.set(control.id, (person) => performIfCurrent(table, person, intent, decision));
      controls.push(control);
    };
    for (const drawn of canvas.areas)
      for (const control of drawn.drawing.controls) {
        const { text: label, tooltip, x, z } = control;
        offer({ id: idOf(canvas, drawn, control), label, tooltip, position: [x, 1, z] }, control.intent);
      }
    for (const { area, drawing } of this.panelsOf(color))
      drawing.cells.forEach(({ text: label, click }, index) => {
        const id = `screen/${cellId(area.key, index)}`;
        if (click !== undefined) offer({ id, label, tooltip: "", position: undefined }, click.intent);
      });
    const { serial = 0, text: tooltip = "", answers = [] } = dialogs.get(color) ?? {};
    return controls.concat(
      answers.map(({ label }, index) => ({
        id: `dialog/${serial}/${index}`,
        label,
        tooltip,
        position: undefined,
      })),
    );
  }

  private sightOf(color: string, isWhole: boolean): Partial<Sight> {
    const { canvas, dialogs, table } = this.session;
    const brief = { controls: this.controlsFor(color), turn: turnColors(table).awaited[0] };
    if (!isWhole) return brief;
    const things = canvas.areas.flatMap(({ drawing }) =>
      drawing.pieces.map((piece) => thingFor(piece, color)),
    );
    const buttons = buttonsOn(canvas);
    const screen = screenOf(table.game.words.table.statusLine(canvas.stage.status), this.panelsOf(color));
    const texts = [
      ...buttons.flatMap(({ clickable, label }) => (clickable ? [] : [label])),
      ...screen
        .flatMap(({ children }) => children)
        .flatMap(({ control, text }) => (control === undefined ? [text] : [])),
      dialogs.get(color)?.text ?? "",
    ];
    const people = this.people.map((guest) => ({
      ...guest,
      host: guest.steamId === this.people[0]?.steamId,
    }));
    return {
      ...brief,
      texts: texts.filter((text) => text !== ""),
      seats: things.flatMap(({ hand, position }) => (hand === undefined ? [] : [{ color: hand, position }])),
      pieces: things.filter(({ hand }) => hand === undefined),
      picture: { things, buttons, screen, people, notebook: [] },
    };
  }

  private click({ color, id, late = false }: Asked<"click">): Answer {
    const { session } = this;
    const isShown = this.controlsFor(color).some((control) => control.id === id);
    if (!isShown && !(late && this.actions.has(id))) return `there is no control ${id}`;
    let action = this.actions.get(id);
    if (id.startsWith("dialog/")) {
      action = session.dialogs.get(color)?.answers[Number(id.split("/")[2])]?.action;
      session.dialogs.delete(color);
    }
    if (action !== undefined) session.act(color, action);
    return undefined;
  }

  private drop(color: string, guid: string, [x, , z]: Triple): Answer {
    const { canvas, table } = this.session;
    const piece = canvas.areas.flatMap(({ drawing }) => drawing.pieces).find(({ key }) => key === guid);
    if (piece?.grip !== "loose") return `there is no loose piece ${guid}`;
    const dice = piece.look.form === "die" ? 1 : undefined;
    this.session.act(color, (person) =>
      follow(table, person, dropMeaning(table, person, piece, { x, z }, dice)),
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

/** Of a save, it reads only the stored game. */
export function onNode(kit: Kit): LoadTable {
  return async (save, options) => {
    const platform = new FakePlatform(kit, save, options);
    return [platform, await platform.send({ do: "wait", frames: 0 })];
  };
}
