// The list of players that scripts read. TTS can raise an event before this list has changed.
import { later } from "./clock";
import { conditions } from "./conditions";
import { type Person, world } from "./world";

let changes = 0;
/** For each person, the serial number of the latest change that has reached the list. */
const shownChange = new LuaMap<Person, number>();

/** Pass no `color` to remove the person from the list. */
function listNow(person: Person, color: string | undefined): void {
  person.listedAs = color;
  if (color === undefined) world.listed = world.listed.filter((other) => other !== person);
  else if (!world.listed.includes(person)) world.listed.push(person);
}

export function list(person: Person, color: string | undefined): void {
  changes += 1;
  const change = changes;
  const show = (): void => {
    if (change < (shownChange.get(person) ?? 0)) return;
    shownChange.set(person, change);
    listNow(person, color);
  };
  if (conditions.playerListFrames === 0) show();
  else later(conditions.playerListFrames, show);
}

export function listedAt(color: string): Person | undefined {
  return world.listed.find(({ listedAs }) => listedAs === color);
}
