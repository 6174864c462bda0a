// One table in the page: it sends what the viewer does to the worker, and draws what comes back.
import { gameOf } from "../../simulator/client/identity";
import type { Kept } from "../../simulator/client/manifest";
import type { PersonRequest, Sight } from "../../simulator/protocol";
import type { Save } from "../../tts/save";
import { Chat } from "./chat";
import { Dialog } from "./dialog";
import { byId, showProblem } from "./dom";
import { fitHeader } from "./header";
import type { Images } from "./images";
import type { Keeper } from "./keeping";
import { aboutProblem, words } from "./language";
import type { FromWorker, ToWorker } from "./messages";
import { menuView, notebookView } from "./panels";
import { betweenPresses } from "./pressing";
import { download } from "./save-files";
import { savedView } from "./scene/framing";
import { Tabletop } from "./scene/tabletop";
import { screenView } from "./screen";
import { guestAt, seatColors, Seats } from "./seats";
import { dropOrphanTooltip } from "./tooltip";

const NOTHING: Partial<Sight> = {
  picture: {
    things: [],
    buttons: [],
    screen: [],
    notebook: [],
    people: [],
    dialog: undefined,
    camera: undefined,
  },
};

/**
 * Summarises a game to detect changes worth storing. For a table that is not ours, the objects are the state.
 */
function summaryOf({ save, ...rest }: Kept): string {
  return JSON.stringify([save.LuaScriptState, gameOf(save) ?? save.ObjectStates, rest]);
}

function reload(): void {
  location.reload();
}

export class Table {
  readonly tabletop: Tabletop;
  /** Whether nobody has played this game yet. */
  isUntouched = true;
  /** Whether the browser's storage has the current state of the game. */
  isKept = true;
  private readonly chat = new Chat();
  private readonly dialog = new Dialog(this.click.bind(this), (id) => {
    this.send({ kind: "dismiss", color: this.viewer, id });
  });
  private readonly draw: (sight: Partial<Sight>, clicked?: string) => void;
  private readonly drawSoon = betweenPresses();
  private worker: Worker | undefined;
  private seats: Seats | undefined;
  private save: Save | undefined;
  /**
   * Until the user acts in this tab, it stores the game only if it has advanced, so as not to disturb other
   * tabs.
   */
  private hasActed = false;
  private lastKept = "";

  constructor(
    public keeper: Keeper,
    private readonly images: Images,
  ) {
    this.tabletop = new Tabletop(images, {
      click: this.click.bind(this),
      drop: (guid, position) => this.act({ do: "drop", color: this.viewer, guid, position }),
      roll: (guid) => this.act({ do: "roll", color: this.viewer, guid }),
    });
    this.draw = this.views();
    addEventListener("storage", () => this.stopIfStale());
  }

  get viewer(): string {
    return this.seats?.viewer ?? "Grey";
  }

  get hasChosenSeat(): boolean {
    return !this.isUntouched || this.hasActed || this.viewer !== this.seats?.people[0]?.color;
  }

  async load({ save: given, people, viewer: wanted, chat, isUntouched = false }: Kept): Promise<void> {
    this.worker?.terminate();
    this.worker = undefined;
    this.blank();
    this.dialog.forget();
    this.tabletop.camera.open(savedView(given));
    const colors = seatColors(given);
    const viewer = colors.includes(wanted) ? wanted : "Grey";
    const seated = people.some(({ color }) => color === viewer) ? people : [...people, guestAt(viewer)];
    const seats = new Seats(colors, seated, viewer, this.act.bind(this), this.switched.bind(this));
    [this.seats, this.save, this.isUntouched, this.hasActed] = [seats, given, isUntouched, false];
    this.keeper.keepViewer(viewer);
    this.chat.reset(chat, viewer);
    const title = given.SaveName ?? this.keeper.listing.title;
    document.title = `${title} · Tablewright`;
    byId("title").textContent = title;
    fitHeader();
    showProblem(undefined);

    const save = this.images.served(given);
    const measures = await this.images.measure(save);
    // Another game may have been loaded, or another seat taken, while the images arrived.
    if (this.seats !== seats) return;
    const worker = (this.worker = new Worker("worker.js"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (this.worker === worker) this.receive(data);
    };
    this.send({ kind: "load", save, people: seats.people, viewer: seats.viewer, ...measures });
  }

  /** Replaces the game that this keeper has stored. */
  async replace(game: Kept, keeper: Keeper): Promise<void> {
    this.keeper = keeper;
    const loading = this.load(game);
    this.store(game.save);
    await loading;
  }

  download(): void {
    this.send({ kind: "download" });
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private act(request: PersonRequest): void {
    if (this.stopIfStale()) return;
    showProblem(this.isKept ? undefined : words().notStored);
    this.hasActed = true;
    if (request.do !== "sit" && request.do !== "leave") {
      this.isUntouched = false;
      // Whoever acts elsewhere has passed over the question.
      this.dialog.dismiss();
    }
    this.send({ kind: "act", request });
  }

  private click(id: string): void {
    this.act({ do: "click", color: this.viewer, id });
  }

  /** Hides the previous seat's secrets immediately, since the worker takes a moment to draw the next seat. */
  private blank(): void {
    this.draw(NOTHING);
    delete byId("stage").dataset.viewer;
  }

  /**
   * Once another tab has played on, this one must not overwrite its game. The next interaction updates this
   * tab.
   */
  private stopIfStale(): boolean {
    if (!this.keeper.isStale()) return false;
    this.worker?.terminate();
    this.worker = undefined;
    showProblem(words().otherTab);
    for (const touch of ["pointerdown", "keydown", "focus"])
      addEventListener(touch, reload, { capture: touch !== "focus" });
    return true;
  }

  private switched(): void {
    this.blank();
    this.chat.reset(this.chat.lines, this.viewer);
    this.keeper.keepViewer(this.viewer);
    this.hasActed = true;
    if (this.save !== undefined) this.keep(this.save);
    this.send({ kind: "view", viewer: this.viewer });
  }

  private views(): Table["draw"] {
    const shortcuts = menuView((kind, label) => {
      this.act({ do: kind, color: this.viewer, label });
    });
    const [screen, notebook] = [screenView(this.click.bind(this)), notebookView()];

    return ({ picture, menu = [], hotkeys = [] }, clicked) => {
      if (picture === undefined) return;
      this.tabletop.show(picture);
      screen(picture.screen);
      notebook(picture.notebook);
      this.dialog.show(picture, clicked);
      shortcuts({ menu, hotkey: hotkeys });
      dropOrphanTooltip();
      byId("stage").dataset.viewer = this.viewer;
    };
  }

  private gameWith(save: Save): Kept {
    const { viewer, isUntouched } = this;
    return { save, people: this.seats?.people ?? [], viewer, chat: this.chat.lines, isUntouched };
  }

  /** Stores the game if it has changed. */
  private keep(save: Save): void {
    const hasMovedOn = !this.isUntouched && save.LuaScriptState !== this.save?.LuaScriptState;
    const hasChanged = this.hasActed ? summaryOf(this.gameWith(save)) !== this.lastKept : hasMovedOn;
    this.save = save;
    if (hasChanged && !this.stopIfStale()) this.store(save);
  }

  private store(save: Save): void {
    const game = this.gameWith(save);
    this.lastKept = summaryOf(game);
    this.isKept = this.keeper.keep(game);
    if (!this.isKept) showProblem(words().notStored);
  }

  private receive(message: FromWorker): void {
    switch (message.kind) {
      case "sight":
        this.drawSoon(() => {
          // A picture that was sent before the seat changed belongs to another colour.
          if (message.viewer === this.viewer) this.draw(message.sight, message.clicked);
        });
        break;
      case "heard":
        this.chat.add([
          ...message.messages,
          ...message.errors.map((text) => ({ to: undefined, text, broadcast: false, error: true })),
        ]);
        break;
      case "impossible":
        this.chat.add([
          { to: message.viewer, text: aboutProblem("notPossible", message.problem), broadcast: true },
        ]);
        break;
      case "saved": {
        const save = this.images.restored(message.save);
        this.keep(save);
        if (message.download) download(this.gameWith(save), `${this.keeper.listing.id}-game.json`);
        break;
      }
      case "failed":
        showProblem(aboutProblem("stopped", message.problem));
    }
  }
}
