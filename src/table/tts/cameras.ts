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

  /** A script cannot tell a load from a rewind, so this follows both. */
  aimAll(): void {
    this.aimAt("everyone", AFTER_LOAD_SECONDS, () => true);
  }

  aim(player: TtsPlayer): void {
    const identity = identityOf(player);
    this.aimAt(identity, AFTER_SEATING_SECONDS, (other) => identityOf(other) === identity);
  }

  /** After the first time, someone who has begun to play is left the view that they have. */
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
