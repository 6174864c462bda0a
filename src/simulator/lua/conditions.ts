// How TTS is misbehaving just now. Mishaps set these, and the rest of the simulator obeys them.

export const conditions = {
  playerListFrames: 0,
  extraSpawnFrames: 0,
  extraScreenFrames: 0,
  isHotseat: false,
  repeatsEvents: false,
  announcesLoadedObjects: false,
  guestsMissButtons: false,
  loadsImagesForEver: false,
  hasFragileZones: false,
  /** API calls that fail, as after a bad TTS update. */
  broken: {} as Partial<Record<string, boolean>>,
  /** The events whose next occurrence will be dropped. */
  lost: {} as Partial<Record<string, boolean>>,
  /** The API call that will raise an exception from inside TTS. */
  crash: undefined as { name: string | undefined; skip: number } | undefined,
};
