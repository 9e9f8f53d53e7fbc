// Has the engine judge the choices of a match, a little at a time, whenever it is idle.
import { ask } from "../engine/ask.js";
import { whenIdle } from "../engine/idle.js";
import { settings } from "../shell/settings.js";
import { render } from "../vendor/lit-html.js";

/** @import {MatchReport, Weighed} from "../engine/protocol.js" */
/** @typedef {(report: MatchReport | null, record: string, isEarly?: boolean) => unknown} ReportView
 * `isEarly`: the match is one of the player's first */

/** A record with choices that the engine has not been told of yet. @type {string | null} */
let newRecord = null;
/** @type {{record: string, view: ReportView, element: HTMLElement, isEarly?: boolean} | null} */
let shown = null;
/** The choice that is being judged, and how many rounds of sampling it has had. */
let judging = { choice: "", rounds: 0 };
/** A verdict that has yet to be stored. @type {Weighed | null} */
let weighed = null;
let isRunning = false;
/** Hears how many finished deals are still to be counted. @type {((waiting: number) => void) | null} */
let onCount = null;

// A review makes the engine forget these rounds, and it must not redo them all in one request.
addEventListener("belot:screen", () => {
  judging.rounds = 0;
});

/** Judges what is new in `record`, and whatever else is waiting. @param {string | null} record */
export function judge(record) {
  if (!settings.coach || !record) return;
  newRecord = record;
  if (!isRunning) run();
}

/** An element that `view` fills again as the verdicts on `record` come in.
 * @param {string | null} record @param {ReportView} view */
export function liveReport(record, view) {
  if (!settings.coach || !record) return null;
  if (shown?.record !== record || shown.view !== view || !shown.element.isConnected) {
    shown = { record, view, element: document.createElement("div") };
    shown.element.className = "report";
    render(view(null, record), shown.element);
    judge(record);
  }
  return shown.element;
}

/** Goes on with the deals that were left unjudged, and gives how many there are.
 * @param {(waiting: number) => void} onProgress @param {AbortSignal} signal stops `onProgress` */
export async function judgeWhatWaits(onProgress, signal) {
  const { data } = await ask({ type: "keep_count", match: null, weighed: null });
  if (!data.waiting || signal.aborted) return 0;
  onCount = (waiting) => signal.aborted || onProgress(waiting);
  judging = { choice: data.choice ?? "", rounds: 0 };
  if (!isRunning) run();
  return data.waiting;
}

async function run() {
  isRunning = true;
  try {
    while (settings.coach && (newRecord || weighed || judging.choice)) await whenIdle(advance);
  } catch (error) {
    // The game goes on without the coach, which tries again at the next move.
    console.warn(error);
    if (shown) shown.element.hidden = true;
  }
  [newRecord, weighed, judging, isRunning] = [null, null, { choice: "", rounds: 0 }, false];
}

async function advance() {
  if (!settings.coach) return;
  if (newRecord || weighed) return keepCount();
  const { choice } = judging;
  const { data: verdict } = await ask({ type: "weigh_choice", choice, rounds: ++judging.rounds });
  weighed = verdict && { choice, verdict };
}

async function keepCount() {
  const match = newRecord ?? (shown?.element.isConnected ? shown.record : null);
  const { data } = await ask({ type: "keep_count", match, weighed });
  onCount?.(data.waiting);
  if (newRecord === match) newRecord = null;
  weighed = null;
  if (data.choice !== judging.choice) judging = { choice: data.choice ?? "", rounds: 0 };
  const report = shown;
  if (!report || report.record !== match) return;
  report.isEarly ??= (await ask({ type: "is_early_match" }, match)).data;
  render(report.view(data.report, report.record, report.isEarly), report.element);
}
