// Aiming people's cameras at the table.
import { openingView } from "../ui/camera";
import type { TableTypes } from "../ui/controls";
import { everyone, identityOf } from "./platform";
import type { Session } from "./session";
import { Timer } from "./timer";

/** TTS moves the camera itself after a load or a change of colour, and it is not known how late. */
const AFTER_LOAD_SECONDS = [0.25, 2, 6];
const AFTER_SEATING_SECONDS = [0.25, 1];

export class Cameras<T extends TableTypes> {
  private readonly timers: Partial<Record<string, Timer>> = {};

  constructor(private readonly session: Session<T>) {}

  /** Aims everyone's camera. This also happens after a rewind, which a script cannot tell from a load. */
  aimAll(): void {
    this.aimAt("everyone", AFTER_LOAD_SECONDS, () => true);
  }

  aim(player: TtsPlayer): void {
    const identity = identityOf(player);
    this.aimAt(identity, AFTER_SEATING_SECONDS, (other) => identityOf(other) === identity);
  }

  /**
   * Aims at each of the given times, but leaves the camera of anyone who has acted since the first attempt.
   */
  private aimAt(name: string, seconds: readonly number[], isMeant: (player: TtsPlayer) => boolean): void {
    const { session } = this;
    let aimedAt: number | undefined;
    (this.timers[name] ??= new Timer(session.guard)).set(seconds, () => {
      const view = openingView(session.table.game.size);
      for (const player of everyone())
        if (isMeant(player) && (aimedAt === undefined || !session.hasActedSince(player.color, aimedAt)))
          player.lookAt(view);
      aimedAt ??= Time.time;
    });
  }
}
