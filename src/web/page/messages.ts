// The messages between the page and its worker.
import type { Scene } from "../../simulator/client/scene";
import type { ChatLine, Guest, MeshBounds, PersonRequest } from "../../simulator/protocol";
import type { Save } from "../../tts/save";

/** What the page has found out about the files that a save names. */
export interface Measures {
  aspects: Record<string, number>;
  meshes: Record<string, MeshBounds>;
}

export type ToWorker =
  | ({ kind: "load"; save: Save; people: Guest[]; viewer: string } & Measures)
  /** The screen now shows this person's seat. */
  | { kind: "switch"; guest: Guest }
  | { kind: "act"; request: PersonRequest }
  /** Closes a dialog by this answer, if it is still open. */
  | { kind: "dismiss"; color: string; id: string }
  | { kind: "download" };

export type FromWorker =
  /** `clicked` is the control whose click led to this scene, if one did. */
  | { kind: "scene"; viewer: string; scene: Scene; clicked?: string }
  | { kind: "left"; color: string }
  | { kind: "heard"; messages: ChatLine[]; errors: string[] }
  | { kind: "impossible"; viewer: string; problem: string }
  | { kind: "saved"; save: Save; download: boolean }
  | { kind: "failed"; problem: string };
