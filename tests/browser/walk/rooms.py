"""Steps that fill a room with phones inside the page, so that the walk makes no connection."""

import json

from belot.room.messages import PROTOCOL
from tests.pairing.browsers import local_sdp

# It describes itself, so that there is a code to show, and never connects.
NO_NETWORK = f"""() => {{
  window.RTCPeerConnection = class {{
    localDescription = {{ sdp: {json.dumps(local_sdp())} }};
    createDataChannel = () => ({{}});
    setLocalDescription = () => this.onicecandidate({{}});
    close() {{}}
  }};
}}"""
GREETING = {
    "protocol": PROTOCOL,
    "number": 1,
    **dict.fromkeys(("portrait", "wantsAnother", "kept", "move")),
    "isAtTheTable": True,
    "isReading": False,
    "isLeaving": False,
    "seen": 0,
}
_PRELUDE = f"""
  const {{ currentRoom, enterRoom, leaveRoom, roomChanged }} = await import("./room/current.js");
  const {{ ownLink }} = await import("./room/own-link.js");
  const {{ Guest }} = await import("./room/guest.js");
  const {{ openHost }} = await import("./room/host.js");
  const join = (host, name, number, changes) => {{
    const [near, far] = ownLink();
    host.add(near);
    const token = String(number).repeat(32);
    far.send(JSON.stringify({{ ...{json.dumps(GREETING)}, token, name, ...changes }}));
    return near;
  }};
  addEventListener("walk:next", () => leaveRoom(), {{ once: true }});
"""
BAD_CODE = """async () => {
  const field = () => document.querySelector("[data-pair-input]");
  while (!field()) await new Promise((go) => setTimeout(go, 20));
  field().value = "https://example.org/menu";
  field().form.requestSubmit();
}"""
PROBLEM = "[data-pair-problem]:not(:empty)"
# Both people of `as_guest` take, and play any card, until the deal is over.
PLAY_THE_DEAL = """async () => {
  const feeds = [(await import("./room/current.js")).currentRoom().guest.feed, host.guest.feed];
  while (!feeds.every(({ frame }) => frame?.sheet)) {
    const feed = feeds.find(({ frame }) => frame?.phase === "person");
    const { bids, cards } = feed?.frame.hand ?? {};
    const action = feed && (bids.at(-1) ?? cards.find(({ playable }) => playable).card);
    if (feed) await feed.link.send({ type: "act", action });
    else await new Promise((go) => setTimeout(go, 20));
  }
}"""
HOST_DEALS = "() => host.guest.feed.link.send({ type: 'next_deal' })"
# This page comes to the table of `as_guest` again, as a stranger with no name.
COME_LATE = f"""async () => {{ {_PRELUDE}
  const [near, far] = ownLink();
  const {{ send }} = far;
  far.send = (text) => send(JSON.stringify({{ ...JSON.parse(text), token: "8".repeat(32) }}));
  host.add(near);
  const guest = new Guest(far, roomChanged);
  enterRoom({{ screen: "join-room", guest }});
  await guest.say({{ name: "" }});
}}"""


def as_host(names, *, start=False, away=0):
    """The first `away` guests have gone to another screen."""
    return f"""async () => {{ {_PRELUDE}
      while (!document.querySelector("[data-lobby]")) await new Promise((go) => setTimeout(go, 20));
      const {{ host }} = currentRoom();
      const [own, ...others] = {json.dumps(names)};
      await host.guest.say({{ name: own }});
      others.forEach((name, at) => join(host, name, at, {{ isAtTheTable: at >= {away} }}));
      const shuffle = crypto.getRandomValues;
      crypto.getRandomValues = (numbers) => numbers.fill(3); // So the host bids first.
      const asked = {json.dumps(start)} ? host.start() : host.arrange({{}});
      crypto.getRandomValues = shuffle;
      await asked;
    }}"""


def joined_by(name, number=9, **changes):
    """Somebody comes to this page's table. With the `number` of a guest, it is that guest."""
    return f"""async () => {{ {_PRELUDE}
      join(currentRoom().host, {json.dumps(name)}, {number}, {json.dumps(changes)});
    }}"""


def as_guest(names, *, start=False, is_late=False):
    """The page's `host` runs the table."""
    return f"""async () => {{ {_PRELUDE}
      const host = await openHost(() => {{}}, false);
      window.host = host;
      addEventListener("walk:next", () => host.end("closed"), {{ once: true }});
      const [own, hosts, ...others] = {json.dumps(names)};
      await host.guest.say({{ name: hosts }});
      others.forEach((name, number) => join(host, name, number));
      await host.arrange({{ rules: ["litige"] }});
      if ({json.dumps(is_late)}) await host.start();
      const [near, far] = ownLink();
      host.add(near);
      const guest = new Guest(far, roomChanged);
      enterRoom({{ screen: "join-room", guest }});
      await guest.say({{ name: own }});
      if ({json.dumps(start)}) await host.start();
    }}"""
