// The table: draws the director's frames, and turns taps into requests.

import { preloadCourts } from "../cards/card.js";
import { chance } from "../engine/chance.js";
import { idleFor } from "../engine/idle.js";
import { say, t } from "../shell/i18n.js";
import { announce, hush, toast } from "../shell/live.js";
import { back } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { presses, pressesAButton, TapGuard } from "../shell/taps.js";
import { stayAwake } from "../shell/wake-lock.js";
import { codeOf } from "../ui/errors.js";
import { render } from "../vendor/lit-html.js";
import { Director, painted } from "./director.js";
import { playEffects, playTune, resumeSound, vibrate } from "./effects.js";
import { endsADrag, settleHand, startRising } from "./hand.js";
import { hintText } from "./hint-text.js";
import { tableView } from "./layout.js";
import { LiftButton } from "./lift-button.js";
import { callBack, drawWithMotion, sendAhead } from "./motion.js";
import { OldSpeech } from "./speech.js";
import { Tips, tipText } from "./tips.js";
import { mountWaiting, stoppedView } from "./waiting.js";
import { eventPhrases, refusalPhrase, restPhrases, sentence } from "./words.js";

/** @import {Frame, HeldCard} from "../engine/protocol.js" */
/** @import {Game, Source, Request} from "./types.js" */

/** What a screen with a table must load. */
export const TABLE_STRINGS = ["table", "sheet", "rules", "cast", "hints"];
export const TABLE_STYLES = [
  "table/table",
  "table/top-bar",
  "table/race",
  "table/dock",
  "table/rail",
  "table/waiting",
  "table/carpet",
  "table/seats",
  "table/hand",
  "table/score",
  "table/scene",
  "table/after-deal",
  "table/moments",
  "table/speech",
];

const FIRST_CONTROL = '[data-action="continue"], [data-bid], [data-card][aria-disabled="false"]';
/** Among several people focus stops short of any control, so that a run of Enter presses nothing. */
const BEFORE_THE_CONTROLS = "[data-cover], .bids, [data-hand]";

/** Returns the function that leaves the table. @param {HTMLElement} root @param {Source} source @param {Game} game */
export function mountTable(root, source, game) {
  preloadCourts();
  return new TableController(root, source, game).start();
}

class TableController {
  /** @type {Frame | null} */
  frame = null;
  /** The card raised by a first tap, or the hint's card or bid. @type {string | null} */
  lifted = null;
  /** Stands in for the prompt: a hint, or why a card is dim. @type {unknown} */
  remark = null;
  tips = new Tips();
  #oldSpeech = new OldSpeech();
  #guard = new TapGuard(presses);
  /** What has happened since the last drawing. @type {Frame["event"] | null} */
  #undrawn = null;
  #isCovered = true;
  #hasOpened = false;
  #listeners = new AbortController();

  /** @param {HTMLElement} root @param {Source} source @param {Game} game */
  constructor(root, source, game) {
    this.root = root;
    this.source = source;
    this.game = game;
    this.director = new Director(source.send, {
      show: this.#show,
      rest: this.#rest,
      fail: this.#fail,
    });
    this.liftButton = new LiftButton(root, () => this.#draw(), this.#listeners.signal);
  }

  start() {
    const { root, director } = this;
    const { signal } = this.#listeners;
    root.addEventListener("pointerdown", this.#onPress, { capture: true, signal });
    root.addEventListener("pointerup", resumeSound, { signal });
    document.addEventListener("keydown", this.#onKey, { signal });
    document.addEventListener("visibilitychange", this.#onHidden, { signal });
    signal.addEventListener("abort", stayAwake());
    root.classList.add("table-frame");
    mountWaiting(root, signal);
    director.send(this.source.opening);
    this.source.listen?.(
      (frames) => director.push(frames),
      signal,
      () => this.#draw(),
    );
    return () => {
      director.stop();
      idleFor(Infinity);
      this.frame = null;
      this.#listeners.abort();
      root.replaceChildren(); // a hand must not wait in the page while the next screen loads
    };
  }

  /** @param {string} bid @param {MouseEvent} click */
  onBid = (bid, click) => {
    if (this.#accepts(click)) this.#act(bid);
  };

  /** @param {HeldCard} card @param {MouseEvent} click */
  onTap = (card, click) => {
    const { frame } = this;
    if (!frame?.hand || endsADrag(click) || !this.#accepts(click)) return;
    if (card.refusal) {
      this.#refuse(frame, card.refusal);
    } else if (card.playable) {
      const playsAtOnce = settings.oneTap || frame.hand.forced || this.#isShared;
      const plays = playsAtOnce || this.lifted === card.card || !presses.behind(click)?.byFinger;
      if (plays) this.#act(card.card);
      else this.#lift(card.card);
    }
  };

  /** @param {HeldCard} card @param {PointerEvent} release */
  onThrow = (card, release) => {
    if (!this.frame || !this.#accepts(release, { isThrown: true })) return false;
    if (card.refusal) this.#refuse(this.frame, card.refusal);
    else this.#act(card.card);
    return card.playable;
  };

  /** @param {MouseEvent} click */
  onClaim = (click) => {
    if (!this.#accepts(click)) return;
    this.#guard.noteMove();
    this.director.send({ type: "claim" });
  };

  /** Lifts the cover, or closes the score sheet. @param {MouseEvent} click */
  onContinue = (click) => {
    const { frame, director } = this;
    if (!frame) return;
    if (!frame.sheet) this.#liftCover(frame, click);
    else if (!this.#accepts(click)) return;
    else if (!frame.sheet.final) director.send({ type: "next_deal", ...chance() });
    else (this.game.finish ?? back)(frame, /** @type {string} */ (this.source.record()));
  };

  /** Puts the cover back. */
  onCover = () => {
    this.#isCovered = true;
    hush();
    if (this.frame?.hand) this.#show(this.frame);
  };

  /** The taps that hurried the last trick along must not open whatever appears under them.
   * @param {MouseEvent} click */
  onSheetClick = (click) => {
    const isOnContinue = /** @type {Element} */ (click.target).closest(".primary");
    if (!isOnContinue && presses.wasDrumming(click, this.#guard.changedAt)) click.stopPropagation();
  };

  /** @param {MouseEvent} click */
  onUndo = (click) => {
    if (this.#guard.allowsOnce(click)) this.takeBack();
  };

  takeBack = async () => {
    const { director } = this;
    if (director.isAnsweringThePlayer) return;
    const before = this.frame;
    await director.send({ type: "undo" });
    if (this.frame && this.frame !== before && !director.isAnsweringThePlayer)
      this.#remark(null, t("table.undone"), t("table.undone"));
  };

  onHint = async () => {
    const { frame, director } = this;
    if (!frame?.may.hint || frame.phase !== "person" || director.isAsking) return;
    const advice = await director.send({ type: "hint", seat: frame.viewer });
    const text = advice && (await hintText(advice));
    if (!text || this.frame?.event.type !== "hinted" || this.frame.phase !== "person") return;
    this.#remark(advice.action, text, text);
  };

  /** @param {Request} request */
  send = (request) => {
    this.director.send(request);
  };

  /** @param {MouseEvent} click */
  #accepts(click, { isThrown = false } = {}) {
    if (this.director.isAsking) return false;
    const press = presses.behind(click);
    if (!isThrown && press?.isHurrying) {
      if (this.#guard.isLongAfterChange(press)) this.#askForAPause();
      return false;
    }
    if (!this.liftButton.latch.isEcho(click)) return this.#guard.allows(click);
    this.#remark(null, t("table.letItRest"));
    return false;
  }

  #askForAPause() {
    if (this.frame?.sheet) toast(t("table.pauseThenTap"));
    else if (!this.#isWaiting) this.#remark(null, t("table.pauseThenTap"));
  }

  /** Several people play on this phone. */
  get #isShared() {
    return this.frame?.lineup.alone === null;
  }

  get #isWaiting() {
    return ["wait", "step", "redeal"].includes(this.frame?.phase ?? "");
  }

  /** @param {Frame} frame @param {MouseEvent} click */
  #liftCover(frame, click) {
    if (this.director.isAnsweringThePlayer || !this.liftButton.latch.opensTo(click)) return;
    this.#isCovered = false;
    this.director.send({ type: "look", holder: frame.viewer });
  }

  /** @param {Frame} frame @param {string} duty */
  #refuse(frame, duty) {
    const why = refusalPhrase(frame, duty);
    playTune("refused");
    vibrate(30);
    this.#remark(null, say(...why), t(...why));
  }

  /** @param {string} action */
  #act(action) {
    if (this.frame?.phase !== "person") return;
    if (this.#isShared) hush();
    this.#isCovered = true;
    this.#guard.noteMove();
    this.director.send({ type: "act", seat: this.frame.viewer, action }).then(callBack);
    sendAhead(this.root, action);
  }

  /** @param {string} card */
  async #lift(card) {
    this.lifted = card;
    startRising(this.root, card);
    await painted();
    if (this.lifted === card && !this.director.isAsking) this.#remark(card, t("table.tapAgain"));
  }

  /** @param {string | null} lifted @param {unknown} remark */
  #remark(lifted, remark, spoken = "") {
    Object.assign(this, { lifted, remark });
    if (spoken) announce(spoken);
    this.#draw();
  }

  /** @param {Frame} arrived */
  #show = (arrived, isFleeting = false) => {
    const frame = this.#oldSpeech.leftOut((this.#isCovered && arrived.covered) || arrived);
    this.frame = frame;
    this.#hasOpened = true;
    if (frame.event.type === "hinted" && frame.phase === "person") return;
    Object.assign(this, { lifted: null, remark: null });
    this.tips.clear();
    const event = this.#undrawn ?? frame.event;
    this.#undrawn = isFleeting ? event : null;
    if (!isFleeting) drawWithMotion(this.root, event, () => this.#draw());
    if (frame.phase === "cover") this.liftButton.reset();
    playEffects(frame);
    const news = sentence([...eventPhrases(frame), ...restPhrases(frame)]);
    if (news) announce(news);
    if (["person", "cover", "sheet"].includes(frame.phase)) this.#offerControls();
    this.#offerTip(frame);
  };

  /** @param {Frame} frame */
  async #offerTip(frame) {
    const isStillWaiting = () => Boolean(this.frame) && !this.director.isAsking && !this.remark;
    const tip = await this.tips.offer(frame.tips, isStillWaiting);
    if (!tip) return;
    announce(tipText(tip));
    this.#draw();
  }

  /** @param {Frame} frame */
  #rest = (frame) => this.game.onRest?.(frame, this.source.record());

  #draw() {
    if (!this.frame) return;
    render(tableView(this.frame, this), this.root);
    settleHand(this.root);
  }

  #offerControls() {
    this.#guard.noteChange();
    const focused = document.activeElement;
    if (this.frame?.sheet || !focused?.closest("dialog, .top-bar")) {
      const first = this.#isShared && !this.frame?.sheet ? BEFORE_THE_CONTROLS : FIRST_CONTROL;
      /** @type {HTMLElement | null} */ (this.root.querySelector(first))?.focus({
        preventScroll: true,
      });
    }
  }

  /** @param {unknown} error */
  #fail = (error) => {
    if (this.game.onRefusal?.(error, this.send)) return;
    // Another tab has played on. The screen underneath shows how things stand.
    if (codeOf(error) === "changed_elsewhere") return back();
    this.frame = null;
    const again = () =>
      this.director.send(this.#hasOpened ? { type: "look" } : this.source.opening);
    render(stoppedView(error, again), this.root);
  };

  /** @param {PointerEvent} press */
  #onPress = (press) => {
    const target = /** @type {Element} */ (press.target);
    if (this.#isWaiting) presses.noteHurry();
    const isCardLifted = this.lifted && this.frame?.table.trump;
    if (isCardLifted && !target.closest("button, [data-hand]")) this.#remark(null, null);
    const isOnATool = target.closest(".icon-button:enabled");
    if (!isOnATool && !this.#guard.repeatsMove(press)) this.director.skip();
  };

  /** @param {KeyboardEvent} key */
  #onKey = (key) => {
    if (!pressesAButton(key)) return;
    const isOnAControl = /** @type {Element} */ (key.target).closest("button:not([data-card])");
    const skips = this.#isWaiting && !isOnAControl;
    // The key that ends a wait must not also press whatever the wait was hiding.
    if (key.repeat || skips) key.preventDefault();
    if (skips && !this.#guard.repeatsMove(key)) this.director.skip();
  };

  #onHidden = () => {
    if (document.hidden && this.#isShared) this.onCover();
  };
}
