import assert from "node:assert/strict";
import { test } from "node:test";
import { Latch, Presses, TapGuard } from "../../web/shell/taps.js";

const [HERE, BESIDE, FAR] = [100, 140, 300];

/** A phone whose clock the test sets. `tap` presses and releases, and gives the click. */
function phone() {
  let now = 0;
  const presses = new Presses(() => now);
  const [guard, latch] = [new TapGuard(presses), new Latch(presses)];
  const at = (time) => {
    now = time;
    return { guard, latch };
  };
  function tap(time, clientX = HERE, { pointerType = "touch", detail = 1, lifts = false } = {}) {
    at(time);
    const event = { clientX, clientY: 0, timeStamp: time, pointerType };
    presses.note(event);
    latch.noteDown({ ...event, type: "pointerdown" }, lifts ? "button" : "table");
    presses.noteRelease();
    latch.noteUp({ ...event, type: "pointerup" });
    return { ...event, type: "click", detail };
  }
  return { presses, guard, latch, at, tap };
}

test("a finger may not press a control that has only just appeared, but a mouse and a key may", () => {
  const { guard, at, tap } = phone();
  at(1000).guard.noteChange();
  assert.equal(guard.allows(tap(1100, FAR, { pointerType: "mouse" })), true);
  assert.equal(guard.allows(tap(1249)), false);
  assert.equal(guard.allows({ type: "click", detail: 0 }), true);
  assert.equal(guard.allows(tap(1250)), true);
});

test("a press counts once, as its release or as its click", () => {
  const { guard, tap } = phone();
  const click = tap(1000);
  assert.equal(guard.allows({ ...click, type: "pointerup" }), true);
  assert.equal(guard.allows(click), false);
});

test("a double tap raises and plays a card, but does not reach across a change of controls", () => {
  const { guard, at, tap } = phone();
  assert.equal(guard.allows(tap(1000)), true);
  assert.equal(guard.allows(tap(1100)), true);
  at(1150).guard.noteChange();
  assert.equal(guard.allows(tap(1450, BESIDE)), false);
  assert.equal(guard.allows(tap(1460, FAR)), true);
});

test("a screen that opens late still refuses the rest of the tap that opened it", () => {
  const { guard, at, tap } = phone();
  assert.equal(guard.allowsOnScreen(tap(1000)), true);
  at(3000).guard.noteChange();
  assert.equal(guard.allowsOnScreen(tap(3100, HERE, { pointerType: "mouse", detail: 2 })), false);
  assert.equal(guard.allowsOnScreen(tap(3449, BESIDE)), false);
  assert.equal(guard.allowsOnScreen(tap(3450)), true);
});

test("drumming on Take back takes back once", () => {
  const { guard, tap } = phone();
  const verdicts = [1000, 1300, 1600, 2050].map((time) => guard.allowsOnce(tap(time)));
  assert.deepEqual(verdicts, [true, false, false, true]);
});

test("each of two thumbs goes on hurrying until it pauses", () => {
  const { presses, tap } = phone();
  for (const spot of [HERE, FAR]) {
    tap(1000, spot);
    presses.noteHurry();
  }
  const taps = [
    [1800, BESIDE],
    [1850, FAR],
    [1900, 500],
    [2600, HERE],
    [2750, FAR],
  ];
  const hurrying = taps.map(([time, spot]) => presses.behind(tap(time, spot)).isHurrying);
  assert.deepEqual(hurrying, [true, true, false, true, false]);
});

test("a run that began before a question does not answer it", () => {
  const { presses, tap } = phone();
  const drumming = [1000, 1900, 2800, 3800].map((time) => presses.wasDrumming(tap(time), 1500));
  assert.deepEqual(drumming, [true, true, true, false]);
});

/** Somebody has played with a tap HERE at 5000, and the next person's cover has come. */
function covered() {
  const held = phone();
  held.tap(5000);
  held.at(5100).latch.close();
  const lifts = (time, spot) => held.latch.opensTo(held.tap(time, spot, { lifts: true }));
  return { ...held, lifts };
}

test("a run from before the cover lifts it only after the phone has rested", () => {
  const { lifts } = covered();
  const lifted = [5900, 6800, 7700, 8700].map((time) => lifts(time, HERE));
  assert.deepEqual(lifted, [false, false, false, true]);
});

test("an owner who drums on the button gets in when the wait is over", () => {
  const { latch, lifts } = covered();
  const waited = [5700, 5850].map((time) => [lifts(time, FAR), latch.progress.toFixed(2)]);
  assert.deepEqual(waited, [
    [false, "0.70"],
    [false, "0.85"],
  ]);
  assert.equal(lifts(6000, FAR), true);
});

test("taps that wander over the table and the button lift nothing", () => {
  const { tap, lifts } = covered();
  for (let time = 5700; time < 12_000; time += 800) {
    tap(time, time);
    assert.equal(lifts(time + 400, FAR), false);
  }
});

test("a tap on the table does not bring back a wait that is over, but one on a dialog does", () => {
  const { latch, tap, lifts } = covered();
  tap(6500);
  assert.equal(lifts(6700, FAR), true);
  latch.noteDown({ type: "keydown", timeStamp: 7000 }, "dialog");
  assert.equal(lifts(7200, FAR), false);
});

test("a slow run where the cards were does not press the cover's face", () => {
  const { latch, tap } = covered();
  const taps = [
    [5800, FAR],
    [7000, BESIDE],
    [7100, FAR],
    [9700, BESIDE],
  ];
  const meant = taps.map(([time, spot]) => latch.isMeant(tap(time, spot)));
  assert.deepEqual(meant, [false, false, true, true]);
});

test("a tap that was already falling when the cover came does not lift it", () => {
  const { latch, at, tap } = phone();
  at(5000).latch.close();
  assert.equal(latch.opensTo(tap(5499, HERE, { lifts: true })), false);
});

test("the lifting tap, made again and again, plays nothing until it pauses", () => {
  const { latch, tap } = phone();
  assert.equal(latch.opensTo(tap(5000, HERE, { lifts: true })), true);
  const echoes = [5900, 6800, 7800].map((time) => latch.isEcho(tap(time, BESIDE)));
  assert.deepEqual(echoes, [true, true, false]);
});
