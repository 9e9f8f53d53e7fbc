// What each of the pad's screens loads.
export const PAD_STRINGS = ["pad", "sheet", "history", "guide"];
export const PAD_STYLES = ["ui/fields", "guide/guide-figures", "pad/pad"];
