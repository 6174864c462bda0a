// Drives a built table in the simulator. It acts only as players can, and finds what to click from the areas.
import type { GameTooling } from "../builder/game-tooling";
import { builtOf } from "../builder/save/build-info";
import { at } from "../engine/lists";
import { faultIn, type Played } from "../engine/match";
import type { Options, Seat } from "../engine/types";
import { type LoadOptions, type Simulator, steamIdOf } from "../simulator/client/simulator";
import type { ChatLine, ControlSight, Guest, Mishap, Reply, Request } from "../simulator/protocol";
import { AUTOMATIC_FRAMES } from "../table/commands/autoplay";
import { menuFor } from "../table/commands/menu";
import { isPaused, tooEarly } from "../table/features/reaction-window";
import { readTableState } from "../table/state/saved-text";
import { controllerOf, newTableState, type TableState } from "../table/state/table-state";
import type { Person } from "../table/table";
import { placesOf } from "../table/table-game";
import type { Control, Drawing, Intent, TableTypes } from "../table/ui/controls";
import type { Place } from "../table/ui/pieces";
import { handBox } from "../table/ui/private-areas";
import { publicViewOf } from "../table/ui/public-view";
import { contains } from "../table/ui/widgets";
import type { PlayerColor } from "../tts/colors";
import type { Save } from "../tts/save";
import { drawingsAt, type Gesture, gesturesOf, gestureToward, type InputMethod } from "./gestures";
import { hostedMeshes } from "./hosted-meshes";
import { loadSave, standardLua, type UPLOAD_FORMS, uploadedAddresses, withAddresses } from "./load";

/** A repeated click within this many frames is dropped. */
export const DOUBLE_CLICK_FRAMES = 20;
/** Two seconds of table time. */
const REDRAW_FRAMES = 120;
/** Within this many frames, the table has begun to react to any late event or gesture without an event. */
const CALM_FRAMES = 150;
/** With a late list of players, a table can be unsure for this long who has a colour. */
const DOUBT_FRAMES = 330;
/** A table's timers are never longer than this, and all have finished this long after the last event. */
const QUIET_FRAMES = 900;
const MAX_STEPS = 24;
const PAUSE_FRAMES = 30;
const DROP_HEIGHT = 2;
/** Every test runs with this mishap. `drive` and the page leave it off, since they also run older saves. */
const ALWAYS: Mishap = { do: "mishap", kind: "fragile-hand-zones", on: true };

/** What a table runs on: the simulator, or in a test something quicker. */
export type LoadedTable = Pick<Simulator, "send" | "save" | "close" | "lastingMishaps">;
export type LoadTable = (save: Save, options: LoadOptions) => Promise<[LoadedTable, Reply]>;

export type Wanted = (intent: Intent<TableTypes>) => boolean;

type Shown = Pick<Control<TableTypes>, "text" | "x" | "z">;

function isAt({ label, position }: ControlSight, { text, x, z }: Shown): boolean {
  return label === text && position !== undefined && Math.hypot(position[0] - x, position[2] - z) < 0.01;
}

export class TableDriver {
  readonly chat: ChatLine[] = [];
  /** Those who are connected, the host first. */
  people: Guest[] = [];
  /** Set this in a test that expects a script error. */
  expectsErrors = false;
  /** Whether to save right after each click, as TTS can do in the same frame. */
  savesAtOnce = false;
  /** How `make` prefers to act. */
  inputMethod: InputMethod = "buttons";
  /** The last button that was pressed. */
  pressed: ControlSight | undefined;
  /** How often End Turn was pressed in hotseat, to get the mouse to the colour that was to act. */
  endTurns = 0;
  /** Counts the exceptions that mishaps have requested, and those that have occurred. */
  private readonly exceptions = { asked: 0, heard: 0 };
  private loaded: LoadedTable | undefined;

  private constructor(
    readonly tooling: GameTooling,
    private seed: number,
    private readonly loadTable: LoadTable,
  ) {}

  static open(
    tooling: GameTooling,
    save: Save,
    seed: number,
    startVm = standardLua,
    people: Guest[] = [],
  ): Promise<TableDriver> {
    const load: LoadTable = (loaded, options) => {
      const hosted = hostedMeshes(tooling.table.models, loaded.ObjectStates, options.unreachable ?? []);
      return loadSave(loaded, { meshes: hosted, ...options }, startVm);
    };
    return TableDriver.openOn(load, tooling, save, seed, people);
  }

  static async openOn(
    loadTable: LoadTable,
    tooling: GameTooling,
    save: Save,
    seed: number,
    people: Guest[],
  ): Promise<TableDriver> {
    const driver = new TableDriver(tooling, seed, loadTable);
    driver.people = people;
    await driver.load(save);
    await driver.settle();
    return driver;
  }

  private get simulator(): LoadedTable {
    if (this.loaded === undefined) throw new Error("No save is loaded.");
    return this.loaded;
  }

  /** The table catches its own errors and reports them in chat, so those count as errors too. */
  private hear(reply: Reply): Reply {
    this.chat.push(...reply.messages);
    const [report = ""] = this.tooling.table.words.table.trouble
      .scriptError({ version: "\0", detail: "" })
      .split("\0");
    const errors = [
      ...reply.errors,
      ...reply.messages.map(({ text }) => text).filter((text) => text.startsWith(report)),
    ];
    const isAskedFor = (error: string): boolean =>
      this.exceptions.asked > 0 && /exception inside TTS($|: \w+: Object reference)/.test(error);
    this.exceptions.heard += errors.filter(isAskedFor).length;
    if (!errors.every(isAskedFor) && !this.expectsErrors)
      throw new Error(`script error: ${errors.join("; ")}`);
    return reply;
  }

  /** Loads into a fresh VM, with everyone still seated, as a rewind does. */
  async load(save: Save, options: Partial<LoadOptions> = {}): Promise<Reply> {
    const mishaps = [ALWAYS, ...(options.mishaps ?? this.loaded?.lastingMishaps ?? [])];
    this.close();
    const [simulator, reply] = await this.loadTable(save, {
      seed: this.seed++,
      people: this.people,
      ...options,
      mishaps,
    });
    this.loaded = simulator;
    return this.hear(reply);
  }

  async save(): Promise<Save> {
    const [save, reply] = await this.simulator.save();
    this.hear(reply);
    return save;
  }

  async reload(): Promise<void> {
    await this.load(await this.save());
    await this.settle();
  }

  async uploadAll(form: (typeof UPLOAD_FORMS)[number]): Promise<void> {
    const save = await this.save();
    const addresses = uploadedAddresses(save);
    if (form === "reload") await this.load(withAddresses(save, addresses));
    else await this.send({ do: "mishap", kind: "upload-all", form, addresses });
  }

  close(): void {
    this.loaded?.close();
    this.loaded = undefined;
  }

  /** Sends a request that is allowed to fail, such as a click on a button that has gone. */
  async attempt(request: Request): Promise<Reply> {
    if (request.do === "mishap" && request.kind === "crash-call") this.exceptions.asked += 1;
    const reply = this.hear(await this.simulator.send(request));
    if (reply.ok && request.do === "leave") {
      const leaver = this.people.find(({ color, name }) =>
        request.name === undefined ? color === request.color : name === request.name,
      );
      this.people = this.people.filter((guest) => guest !== leaver);
    }
    if (reply.ok && (request.do === "promote" || request.do === "demote")) {
      for (const guest of this.people)
        if (guest.color === request.color) guest.promoted = request.do === "promote";
    }
    if (reply.ok && request.do === "sit") {
      const { color, name, steamId, promoted } = request;
      const known = this.people.find((guest) => guest.name === name);
      if (known === undefined) this.people.push({ color, name, steamId, promoted });
      else known.color = color;
    }
    return reply;
  }

  async send(request: Request): Promise<Reply> {
    const reply = await this.attempt(request);
    if (!reply.ok) throw new Error(`${request.do}: ${reply.error ?? ""}`);
    return reply;
  }

  async settle(): Promise<void> {
    await this.send({ do: "settle", horizon: 1, limit: REDRAW_FRAMES });
  }

  /** Waits until the table has handled every late event and every change that raised no event. */
  async calm(): Promise<void> {
    for (let heard = -1; heard !== this.exceptions.heard;) {
      heard = this.exceptions.heard;
      const wasLate = this.simulator.lastingMishaps.some(({ kind }) => kind === "late-players");
      await this.send({ do: "wait", frames: wasLate ? DOUBT_FRAMES : CALM_FRAMES });
      await this.settle();
    }
  }

  /** Waits until the table has no timer left. Do not call it while a bot has a move to make. */
  async fallQuiet(): Promise<void> {
    await this.send({ do: "settle", horizon: QUIET_FRAMES, limit: QUIET_FRAMES });
  }

  get isHotseat(): boolean {
    return this.simulator.lastingMishaps.some((mishap) => mishap.kind === "hotseat" && mishap.on);
  }

  /** Presses End Turn in hotseat until this colour has the mouse. Returns false if it never gets it. */
  async passMouseTo(color: string): Promise<boolean> {
    for (let presses = 0; presses <= this.people.length; presses++) {
      const { turn = color } = await this.send({ do: "controls", color });
      if (turn === color) return true;
      this.endTurns += 1;
      await this.send({ do: "end-turn", color: turn });
      await this.send({ do: "wait", frames: DOUBLE_CLICK_FRAMES });
      await this.settle();
    }
    return false;
  }

  async state(): Promise<string> {
    return (await this.send({ do: "state" })).state ?? "";
  }

  async tableState(): Promise<TableState<TableTypes>> {
    const state = await this.state();
    const read =
      state === ""
        ? { tableState: newTableState(this.tooling.table) }
        : readTableState(builtOf(this.tooling), state);
    if ("cause" in read) throw new Error(`the saved state is ${read.cause}: ${state}`);
    const { match } = read.tableState;
    const fault = match === undefined ? undefined : faultIn(this.tooling.table.rules, match);
    if (fault !== undefined) throw new Error(`the saved game breaks an invariant: ${fault}`);
    return read.tableState;
  }

  /** Returns the people who have a colour, in the form that the table uses. */
  seated(): Person[] {
    return this.people
      .filter(({ color }) => color !== "Grey")
      .map(({ color, name, steamId, promoted }) => ({
        color: color as PlayerColor,
        name,
        steamId: steamId ?? steamIdOf(name),
        host: name === this.people[0]?.name || promoted === true,
      }));
  }

  /** Returns what each area should show for a table state. Pass another `tooling` to get another language. */
  /** The places, with their hand zones where this state has them. */
  places(tableState: TableState<TableTypes>): readonly Place[] {
    const { table } = this.tooling;
    return placesOf(table, publicViewOf(table, tableState, []));
  }

  drawings(tableState: TableState<TableTypes>, tooling = this.tooling): Drawing<TableTypes>[] {
    return drawingsAt(tooling, { tableState, people: this.seated() });
  }

  controlFor(tableState: TableState<TableTypes>, wanted: Wanted): Control<TableTypes> | undefined {
    return this.drawings(tableState)
      .flatMap(({ controls }) => controls)
      .find(({ intent }) => wanted(intent));
  }

  /** Finds the button that has a control's position and text. */
  async findButton(color: string, control: Shown): Promise<ControlSight | undefined> {
    const { controls = [] } = await this.send({ do: "controls", color });
    return controls.find((button) => isAt(button, control));
  }

  async buttonFor(color: string, control: Shown): Promise<ControlSight> {
    const button = await this.findButton(color, control);
    if (button === undefined)
      throw new Error(`the table has no button "${control.text}" at ${control.x}, ${control.z}`);
    return button;
  }

  click(color: string, id: string): Promise<ChatLine[]> {
    return this.act({ do: "click", color, id });
  }

  /** Sends a request, and returns the chat lines printed until the table has settled. */
  async act(request: Request): Promise<ChatLine[]> {
    const heard = this.chat.length;
    if (this.isHotseat && "color" in request) await this.passMouseTo(request.color);
    await this.send(request);
    if (this.savesAtOnce) await this.state();
    await this.send({ do: "wait", frames: DOUBLE_CLICK_FRAMES });
    await this.settle();
    return this.chat.slice(heard);
  }

  /** Presses the button that does what is wanted, or else picks it from the Menu. */
  async press(color: string, wanted: Wanted): Promise<ChatLine[]> {
    const tableState = await this.tableState();
    const control = this.controlFor(tableState, wanted);
    if (control !== undefined) return this.click(color, (await this.buttonFor(color, control)).id);
    const people = this.seated();
    const person = people.find((each) => each.color === color);
    const menu =
      person === undefined ? undefined : menuFor({ game: this.tooling.table, tableState, people }, person);
    const entry = menu?.answers.find(({ intent }) => wanted(intent));
    if (entry === undefined) throw new Error(`no control does what ${color} wants: ${String(wanted)}`);
    await this.press(color, ({ kind }) => kind === "menu");
    return this.answer(color, entry.label);
  }

  async join(place: number, name: string, steamId?: string): Promise<void> {
    const { color } = at(this.tooling.table.places, place);
    await this.send({ do: "sit", color, name, steamId });
    await this.settle();
    await this.press(color, (intent) => intent.kind === "join" && intent.place === place);
  }

  /** Sets the game's options. One that the others make irrelevant has no buttons, and keeps its default. */
  async choose(color: string, options: Options): Promise<void> {
    const unfolds: Wanted = (intent) => intent.kind === "showOptions" && intent.on;
    const before = await this.tableState();
    const differs = Object.entries(options).some(([key, value]) => before.options[key] !== value);
    if (differs && this.controlFor(before, unfolds) !== undefined) await this.press(color, unfolds);
    for (const [key, value] of Object.entries(options)) {
      const tableState = await this.tableState();
      const sets: Wanted = (intent) =>
        intent.kind === "option" && intent.key === key && intent.value === value;
      if (tableState.options[key] !== value && this.controlFor(tableState, sets) !== undefined)
        await this.press(color, sets);
    }
  }

  /** The colour of the person who controls a seat. */
  colorOf(tableState: TableState<TableTypes>, seat: Seat): string {
    const { place } = at(tableState.seats, seat);
    const { steamId } = controllerOf(at(tableState.seats, seat));
    const theirs = this.people.filter((guest) => (guest.steamId ?? steamIdOf(guest.name)) === steamId);
    const own = theirs.find(({ color }) => color === this.tooling.table.places[place]?.color);
    return (own ?? at(theirs, 0)).color;
  }

  /**
   * Finds the next gesture toward a move, for the person who controls its seat. It falls back to the buttons
   * if `inputMethod` cannot make the move.
   */
  controlToward(
    tableState: TableState<TableTypes>,
    played: Played<TableTypes>,
    inputMethod: InputMethod = "buttons",
  ): Gesture | undefined {
    const people = this.seated();
    const { steamId, name } = controllerOf(at(tableState.seats, played.seat));
    const { color } = at(this.tooling.table.places, at(tableState.seats, played.seat).place);
    const theirs = people.filter((each) => each.steamId === steamId);
    const person = theirs.find((each) => each.color === color) ??
      theirs[0] ?? { color, steamId, name, host: false };
    const gestures = gesturesOf(
      this.tooling,
      { game: this.tooling.table, tableState, people },
      person,
      this.drawings(tableState),
    );
    const among = (wanted: InputMethod): Gesture | undefined =>
      gestureToward(
        this.tooling,
        gestures.filter((gesture) => gesture.inputMethod === wanted),
        tableState.drafts[played.seat],
        played,
      );
    const preferred = inputMethod === "buttons" ? undefined : among(inputMethod);
    const cancels = preferred?.intent.kind === "step" && preferred.intent.draft === undefined;
    return (cancels ? undefined : preferred) ?? among("buttons");
  }

  /** Returns the click or drop request for a gesture, if the table shows its button or card. */
  async requestFor(color: string, gesture: Gesture): Promise<Request | undefined> {
    if (gesture.inputMethod === "cards") {
      const { pieces = [] } = await this.send({ do: "look", color });
      const hands = this.places(await this.tableState()).map(handBox);
      const card = pieces.find(
        ({ name, position: [x, , z] }) =>
          name === gesture.card && hands.some((hand) => contains(hand, { x, z })),
      );
      if (card === undefined) return undefined;
      return { do: "drop", color, guid: card.guid, position: [gesture.to.x, DROP_HEIGHT, gesture.to.z] };
    }
    const { controls = [] } = await this.send({ do: "controls", color });
    this.pressed = controls.find((control) =>
      gesture.inputMethod === "panel" ? control.id === gesture.id : isAt(control, gesture),
    );
    return this.pressed === undefined ? undefined : { do: "click", color, id: this.pressed.id };
  }

  /** The answer of a colour's open dialog that starts with these words. */
  async findAnswer(color: string, words: string): Promise<ControlSight | undefined> {
    const { controls = [] } = await this.send({ do: "controls", color });
    return controls.find(({ id, label }) => id.startsWith("dialog/") && label.startsWith(words));
  }

  async answer(color: string, words: string): Promise<ChatLine[]> {
    const chosen = await this.findAnswer(color, words);
    if (chosen === undefined) throw new Error(`${color} has no dialog with the answer ${words}.`);
    return this.click(color, chosen.id);
  }

  /** Waits for a move that the table makes by itself. */
  private async awaitMove(number: number): Promise<void> {
    this.pressed = undefined;
    for (
      let waited = 0;
      (await this.tableState()).match?.movesMade !== number;
      waited += AUTOMATIC_FRAMES / 2
    ) {
      if (waited > AUTOMATIC_FRAMES + REDRAW_FRAMES) throw new Error(`the table did not make move ${number}`);
      await this.send({ do: "wait", frames: AUTOMATIC_FRAMES / 2 });
    }
    await this.settle();
  }

  /** Makes a move by clicks. `afterStep` runs between the clicks of a move that takes several. */
  async make(played: Played<TableTypes>, afterStep?: () => Promise<void>): Promise<void> {
    const { table } = this.tooling;
    for (let step = 0; step < MAX_STEPS; step++) {
      const tableState = await this.tableState();
      const { match } = tableState;
      if (match !== undefined && table.rules.toAct(match.state).automatic !== undefined) {
        await this.awaitMove(match.movesMade + 1);
        return;
      }
      if (isPaused(table, tableState) && tooEarly(table, played.move) !== undefined) {
        await this.send({ do: "wait", frames: PAUSE_FRAMES });
        await this.settle();
        continue;
      }
      const gesture = this.controlToward(tableState, played, this.inputMethod);
      if (gesture === undefined) break;
      const color = this.colorOf(tableState, played.seat);
      this.pressed = undefined;
      const request = await this.requestFor(color, gesture);
      if (request === undefined) throw new Error(`the table does not show ${JSON.stringify(gesture)}`);
      await this.act(request);
      for (const words of gesture.answers) await this.answer(color, words);
      if (gesture.intent.kind === "move") return;
      await afterStep?.();
    }
    throw new Error(`no clicks make the move ${JSON.stringify(played)}`);
  }
}
