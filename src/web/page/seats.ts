// The seat switcher. Each colour that is picked gets a person of its own, who stays seated.
import type { Kept } from "../../simulator/client/manifest";
import { steamIdOf } from "../../simulator/client/simulator";
import type { Guest, PersonRequest } from "../../simulator/protocol";
import { isPlayerColor, PLAYER_TINTS, SEAT_COLORS } from "../../tts/colors";
import type { Save } from "../../tts/save";
import { byId, cssColor, makeButton } from "./dom";
import { fitHeader } from "./header";
import { words } from "./language";
import { pressOnly } from "./panels";

const SPECTATOR = "Grey";

function nameOf(color: string): string {
  return color === SPECTATOR ? words().spectator : (words().colors[color] ?? color);
}

/** One user plays every seat, so each gets the host's permissions. Renaming does not change the Steam id. */
export function guestAt(color: string, name = nameOf(color)): Guest {
  return { color, name, steamId: steamIdOf(color), promoted: color !== SPECTATOR };
}

/** A save with no hand zones gets TTS's default ones, so every colour is available. */
export function seatColors({ ObjectStates }: Save): string[] {
  const zones = ObjectStates.filter(({ Name }) => Name === "HandTrigger").map(({ FogColor }) => FogColor);
  return SEAT_COLORS.filter((color) => zones.length === 0 || zones.includes(color));
}

/**
 * Picks the viewer for a tab that has not chosen a seat. If several people have secrets, the page cannot know
 * which of them is looking.
 */
export function firstViewer({ save, people, viewer, isUntouched }: Kept): string {
  const hasSecrets =
    save.XmlUI?.includes("visibility=") === true || save.ObjectStates.some(({ Hands }) => Hands === true);
  const isShared = people.filter(({ color }) => color !== SPECTATOR).length > 1;
  return hasSecrets && isShared && isUntouched !== true ? SPECTATOR : viewer;
}

export class Seats {
  private readonly input = byId("name") as HTMLInputElement;

  constructor(
    colors: readonly string[],
    public people: Guest[],
    public viewer: string,
    private readonly act: (request: PersonRequest) => void,
    private readonly switched: () => void,
  ) {
    const buttons = [...colors, SPECTATOR].map((color) => {
      const button = makeButton(nameOf(color), this.take.bind(this, color));
      button.dataset.color = color;
      button.title = nameOf(color);
      if (isPlayerColor(color)) button.style.setProperty("--tint", cssColor(PLAYER_TINTS[color]));
      return button;
    });
    byId("seats").replaceChildren(...buttons);
    this.input.onchange = this.rename.bind(this);
    this.draw();
  }

  private draw(): void {
    const { children } = byId("seats");
    pressOnly(
      [...children].find((button) => (button as HTMLElement).dataset.color === this.viewer),
      children,
    );
    this.input.value = this.people.find(({ color }) => color === this.viewer)?.name ?? "";
    fitHeader();
  }

  private seat(guest: Guest): void {
    this.people = [...this.people.filter(({ color }) => color !== guest.color), guest];
    this.act({ do: "sit", ...guest });
  }

  private take(color: string): void {
    this.viewer = color;
    if (!this.people.some((guest) => guest.color === color)) this.seat(guestAt(color));
    this.switched();
    this.draw();
  }

  private rename(): void {
    const name = this.input.value.trim();
    const renamed = guestAt(this.viewer, name === "" ? undefined : name);
    const { steamId = renamed.steamId } = this.people.find(({ color }) => color === this.viewer) ?? {};
    this.act({ do: "leave", color: this.viewer });
    this.seat({ ...renamed, steamId });
    this.draw();
  }
}
