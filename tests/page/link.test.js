import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../../web/pairing/link.js";

globalThis.document = new EventTarget();

function linked({ mock }) {
  mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  const channel = { readyState: "open", send() {}, close() {} };
  const link = new Link(channel, () => {});
  const heard = [];
  link.onMessage = (text) => heard.push(text);
  return { link, heard, receive: (data) => channel.onmessage?.({ data }) };
}

const SENT = {
  "the longest message is heard": [["x".repeat(65536)], 1, "here"],
  "a longer one closes the link": [["x".repeat(65537)], 0, "closed"],
  "what is not text closes the link": [[new Blob([])], 0, "closed"],
  "a flood closes the link": [Array(500).fill("x"), 400, "closed"],
};
for (const [name, [messages, count, state]] of Object.entries(SENT)) {
  test(name, (context) => {
    const { link, heard, receive } = linked(context);
    for (const data of ["", ...messages]) receive(data);
    assert.deepEqual([heard.length, link.state], [count, state]);
  });
}

test("a silent phone is away until it is heard again", (context) => {
  const { link, receive } = linked(context);
  context.mock.timers.tick(3000);
  assert.equal(link.state, "here");
  context.mock.timers.tick(2000);
  assert.equal(link.state, "away");
  receive("");
  assert.equal(link.state, "here");
});
