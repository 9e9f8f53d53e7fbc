// Steps through a finished deal while the engine judges one person's choices, or plays a better line.

import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/live.js";
import { go, setParams } from "../shell/router.js";
import { drawWithMotion } from "../table/motion.js";
import { failureView, loadPage } from "../ui/loading.js";
import { render } from "../vendor/lit-html.js";
import { showHoldings } from "./holdings.js";
import { pickMoment } from "./overview.js";
import { practise } from "./practice.js";
import { pickSeat, reviewView, stepOnTheTable } from "./review-view.js";
import { findingAt, stageName, stepWords } from "./review-words.js";

/** @import {Instead, Judging} from "../engine/protocol.js" */
/** @import {OpenReview} from "./review-words.js" */
/** @import {Visit} from "../ui/loading.js" */

/**
 * @typedef {object} Position where the player is in a review; it survives a reload and a retry
 * @property {string} record
 * @property {number} deal
 * @property {number} [seat]
 * @property {number} step
 * @property {Judging} [judged]
 * @property {Instead} [instead] the choice from which the better line is shown
 */

export const strings = ["review", "hints", "table", "sheet"];
export const styles = [
  "table/carpet",
  "coach/review",
  "coach/open-table",
  "coach/overview",
  "coach/holdings",
];

// Safari throws if the history is rewritten as often as a dragged slider would.
const REMEMBER_AFTER_MS = 400;
const LINE_STEP_MS = 900;

/** @param {HTMLElement} root @param {Pick<Position, "record" | "deal"> & Partial<Position>} params */
export function open(root, params) {
  const position = { step: 0, ...params };
  return loadPage(root, t("review.title"), (visit) => new Reviewer(visit, position).load());
}

class Reviewer {
  /** @type {OpenReview | null} */
  #review = null;
  /** Counts the runs of `load`, so that one which was left or replaced stops asking. */
  #run = 0;
  #rememberTimer = 0;
  #lineTimer = 0;
  #hasMoved = false;
  /** @type {(() => void) | null} */
  #redrawOverview = null;

  /** @param {Visit} visit @param {Position} position */
  constructor({ root, signal, draw }, position) {
    this.root = root;
    this.drawPage = draw;
    this.position = position;
    document.addEventListener("keydown", this.#onKey, { signal });
    signal.addEventListener("abort", () => {
      this.#run++;
      clearTimeout(this.#rememberTimer);
      clearTimeout(this.#lineTimer);
    });
  }

  /** @param {number} number */
  moveTo = (number) => {
    const review = this.#review;
    if (!review?.steps[number]) return;
    clearTimeout(this.#lineTimer);
    const isNext = number === this.position.step + 1;
    this.position.step = number;
    this.#hasMoved = true;
    drawWithMotion(this.root, isNext ? review.steps[number].event : { type: "turn" }, () =>
      this.#draw(),
    );
    announce(stepWords(review, number).join(" "));
    this.#rememberSoon();
  };

  retry = () => {
    const review = this.#review;
    if (review) this.#practise(review.seat, review.steps[this.position.step].kept);
  };

  showLine = () => {
    const { record, deal, seat, step } = this.position;
    const finding = this.#review && findingAt(this.#review, step);
    if (!finding) return;
    this.#remember();
    go("review", { record, deal, seat, step, instead: { step, action: finding.advice.action } });
  };

  askWhy = async () => {
    const [review, run] = [this.#review, this.#run];
    const { record, deal, step } = this.position;
    if (!review || review.asked.has(step)) return;
    review.asked.set(step, null);
    this.#draw();
    try {
      for (let rounds = 1; !review.asked.get(step); rounds++) {
        const { data } = await ask({ type: "explain", deal, step, rounds }, record);
        if (run !== this.#run) return;
        review.asked.set(step, data);
      }
      this.#draw();
      announce(stepWords(review, step).join(" "));
    } catch (error) {
      this.#fail(run, error);
    }
  };

  showOverview = async () => {
    if (!this.#review) return;
    this.#stayHere();
    const step = await pickMoment(this.#review, this.position.step, (redraw) => {
      this.#redrawOverview = redraw;
    });
    this.#redrawOverview = null;
    if (step !== null) this.moveTo(step);
  };

  showHoldings = () => {
    this.#stayHere();
    if (this.#review) showHoldings(stepOnTheTable(this.#review, this.position.step));
  };

  swapSides = async () => {
    const seat = await this.#pick("opponents", "review.swap");
    if (seat !== null) this.#practise(seat, 0);
  };

  pickPerson = async () => {
    const seat = await this.#pick("people", "review.whose");
    if (seat === null || seat === this.#review?.seat) return;
    this.position = { ...this.position, seat, step: 0, judged: undefined };
    this.#hasMoved = false;
    this.load();
  };

  share = () => {
    const { record, deal } = this.position;
    this.#remember();
    go("share", { record, deal });
  };

  load = async () => {
    const run = ++this.#run;
    const { record, deal, seat, instead } = this.position;
    try {
      const { data: found } = await ask({ type: "review", deal, seat, instead }, record);
      if (run !== this.#run) return;
      const review = { ...found, asked: new Map() };
      const isFirstSight = this.#review === null;
      review.judging = this.position.judged ?? review.judging;
      this.#review = review;
      this.#draw();
      if (isFirstSight) this.root.querySelector("h1")?.focus({ preventScroll: true });
      if (review.line) this.#playOn();
      else if (review.judging.status !== "working") announce(t("review.finished"));
      while (review.judging.status === "working") {
        const { data } = await ask({ type: "judge", deal, judging: review.judging }, record);
        if (run !== this.#run) return;
        review.judging = this.position.judged = data;
        if (data.rounds === 0) this.#showVerdict(review);
      }
    } catch (error) {
      this.#fail(run, error);
    }
  };

  /** @param {number} run @param {unknown} error */
  #fail(run, error) {
    if (run !== this.#run) return;
    this.#review = null;
    this.drawPage(failureView(error, { retry: this.load }));
  }

  /** Neither the better line nor the last verdict moves the table under a dialog. */
  #stayHere() {
    clearTimeout(this.#lineTimer);
    this.#hasMoved = true;
  }

  /** Until the line ends, or the player takes a step. */
  #playOn() {
    if (!this.#review?.steps[this.position.step + 1]) return;
    this.#lineTimer = setTimeout(() => {
      this.moveTo(this.position.step + 1);
      this.#playOn();
    }, LINE_STEP_MS);
  }

  /** @param {OpenReview} review */
  #showVerdict(review) {
    const { latest, status, costliest } = review.judging;
    this.#draw();
    this.#redrawOverview?.();
    this.#rememberSoon();
    if (latest)
      announce(`${stageName(review, latest.step)}${t("common.colon")} ${t("review.cost", latest)}`);
    if (status === "working") return;
    announce(t("review.finished"));
    if (costliest && this.position.step === 0 && !this.#hasMoved) this.moveTo(costliest);
  }

  #draw() {
    if (this.#review) render(reviewView(this.#review, this.position.step, this), this.root);
  }

  /** @param {"people" | "opponents"} among @param {string} key */
  #pick(among, key) {
    const review = this.#review;
    return review && pickSeat(review, review[among], t(key), t(`${key}.question`));
  }

  /** @param {number} seat @param {number} kept */
  #practise(seat, kept) {
    const { record, deal } = this.position;
    this.#remember();
    practise(record, { deal, seat, kept, fromReview: true });
  }

  #remember = () => {
    clearTimeout(this.#rememberTimer);
    setParams(this.position);
  };

  #rememberSoon() {
    clearTimeout(this.#rememberTimer);
    this.#rememberTimer = setTimeout(this.#remember, REMEMBER_AFTER_MS);
  }

  /** The arrows step wherever the focus is. The slider has its own. @param {KeyboardEvent} key */
  #onKey = ({ key, target, altKey, ctrlKey, metaKey }) => {
    const rightwards = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isTaken = target instanceof Element && target.closest("input, dialog");
    if (!rightwards || isTaken || altKey || ctrlKey || metaKey) return;
    this.moveTo(this.position.step + (document.dir === "rtl" ? -rightwards : rightwards));
  };
}
