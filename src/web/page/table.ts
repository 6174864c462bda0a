// A table that runs in this page: it sends what the viewer does to the worker, and keeps the game.
import { gameOf } from "../../simulator/client/identity";
import { imagesOf } from "../../simulator/client/images";
import type { Kept } from "../../simulator/client/manifest";
import { type Scene, SPECTATOR } from "../../simulator/client/scene";
import type { Guest, PersonRequest } from "../../simulator/protocol";
import type { Save } from "../../tts/save";
import { byId, showProblem } from "./dom";
import { fitHeader } from "./header";
import type { Images } from "./images";
import type { Keeper } from "./keeping";
import { filledIn, words } from "./language";
import type { FromWorker, ToWorker } from "./messages";
import { passOffer } from "./passing";
import { download } from "./save-files";
import { savedView } from "./scene/framing";
import { guestAt, hasSecrets, seatColors, Seats } from "./seats";
import { TableView } from "./view";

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
  /** Whether nobody has played this game yet. */
  isUntouched = true;
  /** Whether the browser's storage has the current state of the game. */
  isKept = true;
  private readonly view: TableView;
  private readonly offerToPass = passOffer({
    hasSecrets: () => this.save !== undefined && hasSecrets(this.save),
    conceal: () => this.seats?.take(SPECTATOR),
    take: (color) => this.seats?.take(color),
  });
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
    this.view = new TableView(images, {
      act: (action) => this.act({ ...action, color: this.viewer }),
      dismiss: (id) => this.send({ kind: "dismiss", color: this.viewer, id }),
    });
    addEventListener("storage", () => this.stopIfStale());
  }

  get viewer(): string {
    return this.seats?.viewer ?? SPECTATOR;
  }

  get hasChosenSeat(): boolean {
    return !this.isUntouched || this.hasActed || this.viewer !== this.seats?.people[0]?.color;
  }

  async load({ save: given, people, viewer: wanted, chat, isUntouched = false }: Kept): Promise<void> {
    this.worker?.terminate();
    this.worker = undefined;
    this.blank();
    this.view.dialog.forget();
    this.view.tabletop.camera.open(savedView(given));
    const colors = seatColors(given);
    const viewer = colors.includes(wanted) ? wanted : SPECTATOR;
    const seated = people.some(({ color }) => color === viewer) ? people : [...people, guestAt(viewer)];
    const seats = new Seats(colors, seated, viewer, this.act.bind(this), this.switched.bind(this));
    [this.seats, this.save, this.isUntouched, this.hasActed] = [seats, given, isUntouched, false];
    this.keeper.keepViewer(viewer);
    this.view.chat.reset(chat, viewer);
    const title = given.SaveName ?? this.keeper.listing.title;
    document.title = `${title} · Tablewright`;
    byId("title").textContent = title;
    byId("notice").hidden = !isUntouched;
    fitHeader();
    showProblem(undefined);

    const save = this.images.served(given);
    const measures = await this.images.measure(imagesOf(save.ObjectStates));
    // Another game may have been loaded, or another seat taken, while the images arrived.
    if (this.seats !== seats) return;
    const worker = (this.worker = new Worker("worker.js"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (this.worker === worker) this.receive(data);
    };
    worker.onerror = (): void => showProblem(filledIn("stopped", { problem: words().notLoaded }));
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
    if (request.do !== "sit" && request.do !== "leave") this.isUntouched = false;
    byId("notice").hidden = !this.isUntouched;
    this.send({ kind: "act", request });
  }

  /** Hides the previous seat's secrets immediately, since the worker takes a moment to draw the next seat. */
  private blank(): void {
    this.view.blank();
    this.offerToPass(undefined);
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

  private switched(guest: Guest): void {
    if (this.stopIfStale()) return;
    this.blank();
    this.view.chat.reset(this.view.chat.lines, this.viewer);
    this.keeper.keepViewer(this.viewer);
    this.hasActed = true;
    if (this.save !== undefined) this.keep(this.save);
    this.send({ kind: "switch", guest });
  }

  private show(scene: Scene, clicked: string | undefined): void {
    const { awaited = [] } = scene.guide ?? {};
    this.view.show(this.viewer, scene, clicked);
    this.offerToPass(awaited.includes(this.viewer) ? undefined : this.seats?.at(awaited[0]));
  }

  private gameWith(save: Save): Kept {
    const { viewer, isUntouched } = this;
    return { save, people: this.seats?.people ?? [], viewer, chat: this.view.chat.lines, isUntouched };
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
      case "scene":
        // A scene that was sent before the seat changed belongs to another colour.
        if (message.viewer === this.viewer) this.show(message.scene, message.clicked);
        break;
      case "left":
        this.seats?.forget(message.color);
        break;
      case "heard":
        this.view.chat.add([
          ...message.messages,
          ...message.errors.map((text) => ({ to: undefined, text, broadcast: false, error: true })),
        ]);
        break;
      case "impossible":
        this.view.chat.add([
          {
            to: message.viewer,
            text: filledIn("notPossible", { problem: message.problem }),
            broadcast: true,
          },
        ]);
        break;
      case "saved": {
        const save = this.images.restored(message.save);
        this.keep(save);
        if (message.download) download(this.gameWith(save), `${this.keeper.listing.id}-game.json`);
        break;
      }
      case "failed": {
        const problem = /fetch|network|load failed/i.test(message.problem)
          ? words().notLoaded
          : message.problem;
        showProblem(filledIn("stopped", { problem }));
      }
    }
  }
}
