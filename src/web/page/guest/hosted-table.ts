// The page of a table that runs on a host. It sends what the viewer does, and draws what comes back.
import {
  type FromHost,
  LIMITS,
  type Listed,
  SAVE_PATH,
  type ToHost,
} from "../../../simulator/client/hosting";
import type { Listing } from "../../../simulator/client/manifest";
import { SceneCopy, SPECTATOR } from "../../../simulator/client/scene";
import { byId, make, showProblem } from "../dom";
import type { Images } from "../images";
import { words } from "../language";
import { SeatBar } from "../seat-bar";
import { TableView } from "../view";
import { Line } from "./line";
import { showInvitation, showPeople, showRequest } from "./people";
import { turnSignal } from "./turn-signal";

type Message<Kind> = Extract<FromHost, { kind: Kind }>;

const input = (id: string): HTMLInputElement => byId(id) as HTMLInputElement;

export class HostedTable {
  private readonly view: TableView;
  private readonly line = new Line(this.receive.bind(this), () => showProblem(words().reconnecting));
  private readonly signal: (isAwaited: boolean) => void;
  private readonly joining = byId("joining") as HTMLDialogElement;
  private welcome: Message<"welcome"> | undefined;
  private bars: SeatBar[] = [];
  private scene = new SceneCopy();
  private me: Listed | undefined;

  constructor(
    private readonly listing: Listing,
    images: Images,
  ) {
    document.body.classList.add("hosted");
    this.view = new TableView(images, {
      act: (action) => this.send({ kind: "act", action }),
      dismiss: (id) => this.send({ kind: "dismiss", id }),
    });
    this.signal = turnSignal(listing.title);
    this.signal(false);
    for (const id of ["title", "joining-title"]) byId(id).textContent = listing.title;
    input("name").onchange = (): void => this.sit(this.me?.color ?? SPECTATOR, input("name"));
    input("typed").maxLength = LIMITS.chatCharacters;
    byId("talking").onsubmit = (event): void => {
      event.preventDefault();
      if (this.send({ kind: "say", text: input("typed").value })) input("typed").value = "";
    };
    byId("download").onclick = (): void =>
      Object.assign(make("a"), { href: SAVE_PATH, download: `${listing.id}-game.json` }).click();
  }

  private send(message: ToHost): boolean {
    const isSent = this.line.send(message);
    if (!isSent) showProblem(words().reconnecting);
    return isSent;
  }

  private sit(color: string, name: HTMLInputElement): void {
    if (name.reportValidity()) this.send({ kind: "sit", color, name: name.value });
  }

  private greeted(welcome: Message<"welcome">): void {
    // The host has started again with another build, whose images this page does not know.
    if (welcome.build !== this.listing.hash) location.reload();
    if (this.welcome === undefined) {
      this.view.tabletop.camera.open(welcome.view);
      this.bars = [
        new SeatBar(byId("seats"), welcome.colors, (color) => this.sit(color, input("name"))),
        new SeatBar(byId("joining-seats"), welcome.colors, (color) => this.sit(color, input("joining-name"))),
      ];
    }
    [this.welcome, this.scene] = [welcome, new SceneCopy()];
    this.view.dialog.forget();
    byId("download").hidden = welcome.invitation === undefined;
    showInvitation(welcome.invitation);
    showProblem(undefined);
  }

  private listed(people: readonly Listed[]): void {
    const me = people.find(({ id }) => id === this.welcome?.id);
    if (me === undefined) return;
    if (me.name !== this.me?.name) input("name").value = me.name;
    this.me = me;
    const taken = people.filter((each) => each.isHere && each !== me && each.color !== SPECTATOR);
    for (const bar of this.bars)
      bar.show(
        me.name === "" ? undefined : me.color,
        taken.map(({ color }) => color),
      );
    if (me.name !== "") this.joining.close();
    else if (!this.joining.open) this.joining.showModal();
    showPeople(people);
    if (me.isHost)
      showRequest(people, (asker, color, isAllowed) =>
        this.send({ kind: "answer", asker, color, isAllowed }),
      );
  }

  private receive(message: FromHost): void {
    const { view } = this;
    switch (message.kind) {
      case "welcome":
        this.greeted(message);
        break;
      case "people":
        this.listed(message.people);
        break;
      case "chat":
        if (message.isWhole) view.chat.reset(message.lines, undefined);
        else view.chat.add(message.lines);
        break;
      case "changes": {
        const scene = this.scene.apply(message.changes);
        view.show(message.viewer, scene, message.clicked);
        this.signal(scene.guide?.awaited.includes(message.viewer) === true);
        break;
      }
      case "refused":
        byId("joining-refusal").textContent = words()[message.why];
        view.chat.add([{ to: this.me?.color, text: words()[message.why], broadcast: true }]);
        break;
      case "stored":
        showProblem(message.isStored ? undefined : words().hostNotStoring);
        break;
      case "alive":
    }
  }
}
