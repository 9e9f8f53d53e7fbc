// Where each screen's code is. A screen's name is kept in the browser's history.
/** @satisfies {Record<keyof Params, string>} */
export const SCREENS = {
  backup: "history/backup-screen.js",
  challenge: "sharing/challenge-screen.js",
  "challenge-result": "sharing/challenge-result-screen.js",
  challenges: "sharing/challenges-screen.js",
  daily: "daily/daily-screen.js",
  friends: "friends/friends-screen.js",
  guide: "guide/guide-screen.js",
  history: "history/history-screen.js",
  home: "home/home-screen.js",
  "host-room": "room/host-screen.js",
  "join-room": "room/join-screen.js",
  ladder: "ladder/ladder-screen.js",
  latecomer: "friends/latecomer-screen.js",
  lessons: "lessons/lessons-screen.js",
  masters: "masters/masters-screen.js",
  "new-match": "match/new-match-screen.js",
  "one-phone": "friends/one-phone-screen.js",
  "pad-deal": "pad/deal-screen.js",
  "pad-setup": "pad/setup-screen.js",
  "past-match": "history/past-match-screen.js",
  result: "match/result-screen.js",
  review: "coach/review-screen.js",
  "score-pad": "pad/sheet-screen.js",
  settings: "settings/settings-screen.js",
  share: "sharing/share-screen.js",
  table: "games.js",
};

/**
 * @template {{open: (root: HTMLElement, params: any) => unknown}} Module
 * @typedef {Parameters<Module["open"]> extends [unknown, infer Given] ? Given : Record<string, never>} ParamsOf
 */
/**
 * What each screen's `open` takes, so that `go` is checked against it.
 * @typedef {{
 *   backup: ParamsOf<typeof import("./history/backup-screen.js")>,
 *   challenge: ParamsOf<typeof import("./sharing/challenge-screen.js")>,
 *   "challenge-result": ParamsOf<typeof import("./sharing/challenge-result-screen.js")>,
 *   challenges: ParamsOf<typeof import("./sharing/challenges-screen.js")>,
 *   daily: ParamsOf<typeof import("./daily/daily-screen.js")>,
 *   friends: ParamsOf<typeof import("./friends/friends-screen.js")>,
 *   guide: ParamsOf<typeof import("./guide/guide-screen.js")>,
 *   history: ParamsOf<typeof import("./history/history-screen.js")>,
 *   home: ParamsOf<typeof import("./home/home-screen.js")>,
 *   "host-room": ParamsOf<typeof import("./room/host-screen.js")>,
 *   "join-room": ParamsOf<typeof import("./room/join-screen.js")>,
 *   ladder: ParamsOf<typeof import("./ladder/ladder-screen.js")>,
 *   latecomer: ParamsOf<typeof import("./friends/latecomer-screen.js")>,
 *   lessons: ParamsOf<typeof import("./lessons/lessons-screen.js")>,
 *   masters: ParamsOf<typeof import("./masters/masters-screen.js")>,
 *   "new-match": ParamsOf<typeof import("./match/new-match-screen.js")>,
 *   "one-phone": ParamsOf<typeof import("./friends/one-phone-screen.js")>,
 *   "pad-deal": ParamsOf<typeof import("./pad/deal-screen.js")>,
 *   "pad-setup": ParamsOf<typeof import("./pad/setup-screen.js")>,
 *   "past-match": ParamsOf<typeof import("./history/past-match-screen.js")>,
 *   result: ParamsOf<typeof import("./match/result-screen.js")>,
 *   review: ParamsOf<typeof import("./coach/review-screen.js")>,
 *   "score-pad": ParamsOf<typeof import("./pad/sheet-screen.js")>,
 *   settings: ParamsOf<typeof import("./settings/settings-screen.js")>,
 *   share: ParamsOf<typeof import("./sharing/share-screen.js")>,
 *   table: import("./games.js").TableParams,
 * }} Params
 */
