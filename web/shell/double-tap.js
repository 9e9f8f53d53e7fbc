import { screenGuard } from "./taps.js";

export const noteSurfaceChange = () => screenGuard.noteChange();
