// The parts of a TTS save that we read or write. save-fields.json lists the keys of real saves.

export interface Transform {
  posX: number;
  posY: number;
  posZ: number;
  rotX: number;
  rotY: number;
  rotZ: number;
  scaleX: number;
  scaleY: number;
  scaleZ: number;
}

export interface Rgba {
  r: number;
  g: number;
  b: number;
  a?: number;
}

export interface Xyz {
  x: number;
  y: number;
  z: number;
}

export interface CardSheet {
  FaceURL: string;
  BackURL: string;
  NumWidth: number;
  NumHeight: number;
  BackIsHidden: boolean;
  UniqueBack: boolean;
  Type: number;
}

export interface CustomImage {
  ImageURL: string;
  ImageSecondaryURL: string;
  ImageScalar: number;
  WidthScale: number;
  CustomTile?: { Type: number; Thickness: number; Stackable: boolean; Stretch: boolean };
}

export interface CustomMesh {
  MeshURL: string;
  DiffuseURL: string;
  NormalURL: string;
  ColliderURL: string;
  Convex: boolean;
  MaterialIndex: number;
  TypeIndex: number;
  CastShadows: boolean;
}

export interface ObjectData {
  GUID?: string;
  Name: string;
  Transform: Transform;
  Nickname?: string;
  Description?: string;
  GMNotes?: string;
  Memo?: string;
  Tags?: string[];
  ColorDiffuse?: Rgba;
  Locked?: boolean;
  Grid?: boolean;
  Snap?: boolean;
  Sticky?: boolean;
  Tooltip?: boolean;
  DragSelectable?: boolean;
  Hands?: boolean;
  HideWhenFaceDown?: boolean;
  SidewaysCard?: boolean;
  CardID?: number;
  DeckIDs?: number[];
  CustomDeck?: Record<string, CardSheet>;
  CustomImage?: CustomImage;
  CustomMesh?: CustomMesh;
  ContainedObjects?: ObjectData[];
  MaterialIndex?: number;
  RotationValues?: { Value: string | number; Rotation: Xyz }[];
  FogColor?: string;
  LuaScript?: string;
  LuaScriptState?: string;
  XmlUI?: string;
}

export interface NotebookTab {
  title: string;
  body: string;
  color: string;
  visibleColor?: Rgba;
  id: number;
}

/** A saved view: the point that is looked at, the angles (pitch, yaw, 0), and where that puts the camera. */
export interface CameraState {
  Position: Xyz;
  Rotation: Xyz;
  Distance: number;
  Zoomed: boolean;
  AbsolutePosition: Xyz;
}

/** TTS's own turns. `Type` is 0 for round the table and 1 for `TurnOrder`. */
export interface TurnsState {
  Enable: boolean;
  Type: number;
  TurnOrder: string[];
  Reverse: boolean;
  SkipEmpty: boolean;
  DisableInteractions: boolean;
  PassTurns: boolean;
  TurnColor: string;
}

export interface Save {
  SaveName?: string;
  GameMode?: string;
  LuaScript?: string;
  LuaScriptState?: string;
  XmlUI?: string;
  TabStates?: Record<string, NotebookTab>;
  /** Slot 0 is the view that the space bar gives. An unused slot is null. */
  CameraStates?: (CameraState | null)[];
  Turns?: Partial<TurnsState>;
  /** Saves before TTS 13 have their hand zones here, and not among the objects. */
  Hands?: { HandTransforms?: { Color: string; Transform: Transform }[] };
  ObjectStates: ObjectData[];
}
