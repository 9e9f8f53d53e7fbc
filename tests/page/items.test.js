import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clearItems,
  holdsUnsaved,
  readItem,
  storedKeys,
  writeIfRoom,
  writeItems,
} from "../../web/storage/items.js";
import { newPhone } from "./phone.js";

const write = (items, options) => writeItems(Object.entries(items), options);

/** Its match is held in memory, and storage has room for anything else. */
function phoneHoldingAMatch() {
  const phone = newPhone();
  write({ match: "old" });
  phone.refuses = (key) => key === "match";
  write({ match: "new" });
  return phone;
}

test("a refusal undoes the writes before it, and all of them are held", () => {
  const phone = newPhone();
  write({ match: "old", pad: "kept" });
  phone.refuses = (key) => key === "ladder";
  assert.equal(write({ match: "new", pad: null, daily: "first", ladder: "star" }), false);
  assert.deepEqual(phone.kept(), { match: "old", pad: "kept" });
  assert.deepEqual(["match", "pad", "ladder"].map(readItem), ["new", null, "star"]);
  assert.deepEqual(storedKeys().sort(), ["daily", "ladder", "match"]);
});

test("what is held goes in with the next write that fits, and each change is announced once", () => {
  const phone = phoneHoldingAMatch();
  write({ match: "newer" });
  assert.deepEqual(phone.events, ["belot:unsaved"]);
  phone.refuses = () => false;
  assert.equal(write({ pad: "deal" }), true);
  assert.deepEqual(phone.kept(), { match: "newer", pad: "deal" });
  assert.deepEqual(phone.events, ["belot:unsaved", "belot:saved"]);
  assert.equal(holdsUnsaved(), false);
});

test("a write that owes nothing to a held value is stored without it", () => {
  const phone = phoneHoldingAMatch();
  assert.equal(write({ pad: "deal" }), true);
  assert.deepEqual(phone.kept(), { match: "old", pad: "deal" });
  assert.equal(readItem("match"), "new");
});

test("a result is never stored without its cause", () => {
  const phone = phoneHoldingAMatch();
  assert.equal(write({ ladder: "star" }, { buildsOn: ["match"] }), false);
  assert.deepEqual(phone.kept(), { match: "old" });
  assert.equal(readItem("ladder"), "star");
});

test("a write that may not be held leaves no trace", () => {
  const phone = newPhone();
  phone.refuses = () => true;
  assert.equal(write({ pad: "deal" }, { mayHold: false }), false);
  assert.equal(writeIfRoom("home", "summary"), false);
  assert.deepEqual([storedKeys(), phone.events], [[], []]);
});

test("a full phone does not refuse what it already has", () => {
  const phone = newPhone();
  write({ match: "same" });
  phone.refuses = () => true;
  assert.equal(write({ match: "same" }), true);
});

test("clearing drops what is held, and spares other apps", () => {
  const phone = phoneHoldingAMatch();
  localStorage.setItem("theirs", "x");
  clearItems();
  assert.deepEqual([readItem("match"), phone.kept()], [null, { theirs: "x" }]);
});

test("with storage forbidden, memory serves", () => {
  newPhone();
  delete globalThis.localStorage;
  assert.equal(write({ match: "new" }), false);
  assert.deepEqual([readItem("match"), readItem("pad"), storedKeys()], ["new", null, ["match"]]);
});
