// Tracks people who join, leave and change colour. TTS's events can come before its list of players has
// changed, or twice, or not at all. So an event only triggers a check, and the list says what has happened.
import { PLAYER_COLORS, type PlayerColor } from "../../tts/colors";
import { greeting, receive } from "../commands/seats";
import { isHotseatTable } from "../commands/turn-colors";
import type { TableTypes } from "../ui/controls";
import { Cameras } from "./cameras";
import { stir } from "./entropy";
import { chargeFrame } from "./frame-budget";
import { everyone, identityOf, personAt, setUnconfirmed, tellPlayer } from "./platform";
import { Resender } from "./resender";
import type { Session } from "./session";
import { Timer } from "./timer";
import { hasLocalImages } from "./workshop";

/** The approximate instruction count for handling a changed list. */
const LOOK_COST = 4000;
const LOOK_SECONDS = [0.1, 0.25, 0.5, 1, 2, 3, 4, 5, 8];
/** After this long we trust the list, even if it names the same person as before. */
const DOUBT_SECONDS = 4.9;
/** The same event within this time is treated as a duplicate. */
const REPEAT_SECONDS = 2;

/** Someone has taken a colour, and the list does not yet say who. */
interface Doubt {
  since: number;
  /** The colour was taken more than once, so a new name in the list may be out of date too. */
  isContested: boolean;
}

export class Guests<T extends TableTypes> {
  /**
   * Seconds from the last event for a change of colour until the list showed it. The self-test reports it.
   */
  listDelay: number | undefined;
  private readonly cameras: Cameras<T>;
  private readonly looks: Timer;
  readonly resender: Resender<T>;
  /** The people who were connected at the last check, and who had each colour. */
  private present = new LuaSet<string>();
  private readonly seated: Partial<Record<PlayerColor, string>> = {};
  private lastList = "";
  private readonly doubts = new LuaMap<PlayerColor, Doubt>();
  private lastChange: { color: PlayerColor; time: number } | undefined;

  constructor(private readonly session: Session<T>) {
    this.cameras = new Cameras(session);
    this.looks = new Timer(session.guard);
    this.resender = new Resender(session.painter, session.guard);
  }

  /** Notes who is present when the table loads, so that they are not greeted as new arrivals. */
  loaded(): void {
    this.lookLater();
    this.cameras.aimAll();
    for (const player of everyone()) {
      this.present.add(identityOf(player));
      this.seated[player.color] = identityOf(player);
    }
  }

  connected(): void {
    this.resender.resendLater();
    this.disconnected();
  }

  disconnected(): void {
    this.lastChange = undefined;
    this.lookNowAndLater();
  }

  lookNowAndLater(): void {
    this.lookLater();
    this.look();
  }

  /** TTS names only the new colour, and Grey for anyone who has left. */
  changedColor(color: PlayerColor): void {
    const { session, lastChange } = this;
    this.lookLater();
    this.lastChange = { color, time: Time.time };
    const isRepeat = lastChange?.color === color && Time.time < lastChange.time + REPEAT_SECONDS;
    // In hotseat one person has every colour, so no secrets need hiding when a colour changes hands.
    if (color !== "Grey" && !isRepeat && !isHotseatTable(session.table)) {
      this.doubts.set(color, { since: Time.time, isContested: this.doubts.has(color) });
      setUnconfirmed(color, true);
      session.dropWaitingAction(color);
      session.refresh();
      session.painter.conceal(color);
    }
    this.look();
  }

  /** In hotseat, TTS gives each colour its own view along with the mouse. */
  turnBegan(player: TtsPlayer): void {
    if (isHotseatTable(this.session.table)) this.cameras.aim(player);
  }

  /**
   * Warns the host when a guest cannot see the images, because they are local files. In hotseat everyone has
   * the host's Steam id, so nobody counts as a guest.
   */
  warnOfImages(arrivals: readonly TtsPlayer[]): void {
    const { session } = this;
    const host = everyone().find((player) => player.host);
    if (host === undefined || arrivals.every((guest) => guest.steam_id === host.steam_id)) return;
    if (!session.imageCheck.hasMissing() && hasLocalImages(session))
      tellPlayer(host, session.table.game.words.table.workshop.localImages);
  }

  private lookLater(): void {
    stir();
    this.looks.set(LOOK_SECONDS, () => {
      this.look();
      this.session.imageCheck.tellHost();
    });
  }

  /** Handles any changes in TTS's list of players since the last check. */
  look(): void {
    const players = everyone();
    let list = "";
    for (const player of players) list += `${player.color} ${identityOf(player)}\n`;
    if (list === this.lastList && this.doubts.isEmpty()) return;
    chargeFrame(LOOK_COST);
    const byColor: Partial<Record<PlayerColor, TtsPlayer>> = {};
    const present = new LuaSet<string>();
    const arrivals: TtsPlayer[] = [];
    for (const player of players) {
      const identity = identityOf(player);
      byColor[player.color] = player;
      present.add(identity);
      if (!this.present.has(identity)) arrivals.push(player);
    }
    this.present = present;
    for (const player of arrivals) this.greet(player);
    if (arrivals.length > 0) this.warnOfImages(arrivals);
    for (const color of PLAYER_COLORS) if (color !== "Grey") this.lookAtColor(color, byColor[color]);
    this.lastList = list;
  }

  private lookAtColor(color: PlayerColor, player: TtsPlayer | undefined): void {
    const doubt = this.doubts.get(color);
    if (doubt === undefined && player === undefined && this.seated[color] === undefined) return;
    const identity = player === undefined ? undefined : identityOf(player);
    const hasChanged = identity !== this.seated[color];
    if (doubt === undefined && !hasChanged) return;
    const { session } = this;
    if (doubt === undefined) session.painter.conceal(color);
    else if (hasChanged && identity !== undefined && !doubt.isContested)
      this.listDelay = Time.time - doubt.since;
    else if (Time.time < doubt.since + DOUBT_SECONDS) {
      this.seated[color] = identity;
      return;
    }
    this.seated[color] = identity;
    this.doubts.delete(color);
    setUnconfirmed(color, false);
    session.refresh();
    // TTS drops whatever a leaving player was holding, and raises no event for it.
    if (player === undefined) session.painter.checkLoosePieces();
    else this.seat(player);
  }

  private greet(player: TtsPlayer): void {
    this.resender.resendLater();
    if (player.color !== "Grey") return;
    this.cameras.aim(player);
    tellPlayer(player, greeting(this.session.table, player.steam_id));
  }

  private seat(player: TtsPlayer): void {
    const { color } = player;
    this.resender.resendLater();
    this.cameras.aim(player);
    const person = personAt(color);
    if (person !== undefined) receive(this.session.table, person);
    this.session.runWaitingAction(color);
  }
}
