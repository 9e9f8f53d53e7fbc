// What the challenge screens load, and the daily and history screens, which share their look.
export const SHARING_STRINGS = ["sharing", "sheet"];
export const SHARING_STYLES = ["ui/fields", "ui/panels", "table/score", "sharing/sharing"];
