// Where TTS puts a person's camera when no script has.
import type { CameraState } from "../../tts/save";
import type { View } from "../protocol";
import { triple } from "./geometry";
import { handZones, type Person, touch } from "./world";

const SEAT_PITCH = 45;
const SEAT_DISTANCE = 30;

let saved: View | undefined;

export function loadCamera(state: CameraState | null | undefined): void {
  if (state === undefined || state === null) return;
  const { Position, Rotation, Distance } = state;
  saved = { position: triple(Position), pitch: Rotation.x, yaw: Rotation.y, distance: Distance };
}

/** The view from behind the person's hand zone. */
export function lookFromSeat(person: Person): void {
  const yaw = handZones().find(({ data }) => data.FogColor === person.color)?.data.Transform.rotY ?? 0;
  person.camera = { position: [0, 0, 0], pitch: SEAT_PITCH, yaw, distance: SEAT_DISTANCE };
  touch();
}

/** The space bar switches to the save's first camera, or to the seat's default view if there is none. */
export function resetCamera(person: Person): void {
  lookFromSeat(person);
  person.camera = saved ?? person.camera;
}
