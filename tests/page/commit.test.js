import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { commit, readItems } from "../../web/engine/store.js";
import { summaryOf, unsummarised } from "../../web/engine/summaries.js";
import { readItem, writeItems } from "../../web/storage/items.js";
import { newPhone } from "./phone.js";

const NOTHING = { read: [], writes: [], mustLast: false, summaries: {}, setAside: [] };
const PENDING = '?["pending:",""]';
const REFUSED = { code: "storage_refused" };

/** Reads as a request does. The function that it gives commits the reply. */
function asked(read) {
  const given = readItems(read);
  return (changes) => commit({ ...NOTHING, read, ...changes }, given);
}

test("a reply's writes, summaries and copies are stored and announced", async () => {
  const phone = newPhone();
  const writes = [{ match: "one" }, { match: "two", ladder: "star" }];
  const setAside = [{ key: "pad" }];
  assert.equal(await asked(["match"])({ writes, summaries: { ladder: [1] }, setAside }), true);
  assert.deepEqual([phone.kept().match, summaryOf("ladder")], ["two", [1]]);
  assert.deepEqual(phone.events, ["belot:stored", ["belot:set-aside", { key: "pad" }]]);
});

test("nothing is stored if another tab has changed what the request read", async () => {
  const phone = newPhone();
  const accept = asked(["match"]);
  localStorage.setItem("belot:match", "theirs");
  assert.equal(await accept({ writes: [{ match: "ours", ladder: "star" }] }), false);
  assert.deepEqual([phone.kept(), phone.events], [{ match: "theirs" }, []]);
});

test("a listing is out of date only once a key has come under its prefix", async () => {
  newPhone();
  const accept = asked([PENDING]);
  localStorage.setItem("belot:pad", "theirs");
  assert.equal(await accept({}), true);
  localStorage.setItem("belot:pending:1", "theirs");
  assert.equal(await accept({}), false);
});

test("a listing is in order, and starts after the key that it names", () => {
  newPhone();
  writeItems(["pending:3", "pad", "pending:1", "pending:2"].map((key) => [key, "text"]));
  const listing = '?["pending:","pending:1"]';
  assert.deepEqual(readItems([listing]), { [listing]: ["pending:2", "pending:3"] });
});

test("a refused move is held, and so is what follows from it", async () => {
  const phone = newPhone();
  phone.refuses = (key) => key === "match";
  assert.equal(await asked(["match"])({ writes: [{ match: "won" }, { ladder: "star" }] }), true);
  assert.deepEqual([phone.kept(), readItem("ladder")], [{}, "star"]);
});

test("what must last stops at the first refusal, and nothing is held", async () => {
  const phone = newPhone();
  phone.refuses = (key) => key === "pad";
  const writes = [{ lessons: "done" }, { pad: "deal" }, { ladder: "star" }];
  await assert.rejects(asked([])({ writes, mustLast: true }), REFUSED);
  assert.deepEqual([phone.kept(), readItem("pad")], [{ lessons: "done" }, null]);
});

test("what must last cannot build on a value that is only held", async () => {
  const phone = newPhone();
  phone.refuses = (key) => key === "match";
  writeItems([["match", "held"]]);
  const writes = [{ "archive/record/x": "held" }];
  await assert.rejects(asked(["match"])({ writes, mustLast: true }), REFUSED);
});

test("version 1 of Home's summaries still serves, but for the ledger's", () => {
  newPhone();
  for (const key of ["home", "ladder", "ledger"]) {
    const fixture = new URL(`../fixtures/${key}-v1.json`, import.meta.url);
    localStorage.setItem(`belot:${key}`, readFileSync(fixture, "utf8").trim());
  }
  const { ladder } = JSON.parse(readItem("home"));
  assert.deepEqual([summaryOf("ladder"), summaryOf("ledger").rank], [ladder.summary, null]);
  assert.deepEqual(unsummarised(), ["ledger"]);
});
