/** Long work is paused at its next `spend` once a frame has had this much of it. */
export const FRAME_ALLOWANCE = 11000;
