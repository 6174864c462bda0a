// The seat switcher. Each colour that is picked gets a person of its own.
import type { Kept } from "../../simulator/client/manifest";
import { SPECTATOR } from "../../simulator/client/scene";
import { steamIdOf } from "../../simulator/client/simulator";
import type { Guest, PersonRequest } from "../../simulator/protocol";
import { SEAT_COLORS } from "../../tts/colors";
import type { Save } from "../../tts/save";
import { byId } from "./dom";
import { colorName, SeatBar } from "./seat-bar";

/** One user plays every seat, so each gets the host's permissions. Renaming does not change the Steam id. */
export function guestAt(color: string, name = colorName(color)): Guest {
  return { color, name, steamId: steamIdOf(color), promoted: color !== SPECTATOR };
}

/** A save with no hand zones gets TTS's default ones, so every colour is available. */
export function seatColors({ ObjectStates }: Save): string[] {
  const zones = ObjectStates.filter(({ Name }) => Name === "HandTrigger").map(({ FogColor }) => FogColor);
  return SEAT_COLORS.filter((color) => zones.length === 0 || zones.includes(color));
}

export function hasSecrets({ XmlUI, ObjectStates }: Save): boolean {
  return XmlUI?.includes("visibility=") === true || ObjectStates.some(({ Hands }) => Hands === true);
}

/**
 * Picks the viewer for a tab that has not chosen a seat. If several people have secrets, the page cannot know
 * which of them is looking.
 */
export function firstViewer({ save, people, viewer, isUntouched }: Kept): string {
  const isShared = people.filter(({ color }) => color !== SPECTATOR).length > 1;
  return hasSecrets(save) && isShared && isUntouched !== true ? SPECTATOR : viewer;
}

export class Seats {
  private readonly input = byId("name") as HTMLInputElement;
  private readonly bar: SeatBar;

  constructor(
    colors: readonly string[],
    public people: Guest[],
    public viewer: string,
    private readonly act: (request: PersonRequest) => void,
    private readonly switched: (guest: Guest) => void,
  ) {
    this.bar = new SeatBar(byId("seats"), colors, this.take.bind(this));
    this.input.onchange = this.rename.bind(this);
    this.draw();
  }

  at(color: string | undefined): Guest | undefined {
    return this.people.find((guest) => guest.color === color);
  }

  take(color: string): void {
    const guest = this.at(color) ?? guestAt(color);
    if (!this.people.includes(guest)) this.people = [...this.people, guest];
    this.viewer = color;
    this.switched(guest);
    this.draw();
  }

  /** The table has unseated someone who was only looking. The viewer may have gone back to them meanwhile. */
  forget(color: string): void {
    if (color !== this.viewer) this.people = this.people.filter((guest) => guest.color !== color);
  }

  private draw(): void {
    this.input.value = this.at(this.viewer)?.name ?? "";
    this.bar.show(this.viewer);
  }

  private rename(): void {
    const { viewer } = this;
    const name = this.input.value.trim();
    const renamed = guestAt(viewer, name === "" ? undefined : name);
    const guest = { ...renamed, steamId: this.at(viewer)?.steamId ?? renamed.steamId };
    this.people = [...this.people.filter(({ color }) => color !== viewer), guest];
    this.act({ do: "leave", color: viewer });
    this.act({ do: "sit", ...guest });
    this.draw();
  }
}
