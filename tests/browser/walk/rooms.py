"""Steps that fill a room with phones inside the page, so that the walk makes no connection."""

import json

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
_PRELUDE = """
  const { currentRoom, enterRoom, leaveRoom, roomChanged } = await import("./room/current.js");
  const { ownLink } = await import("./room/own-link.js");
  const { Guest } = await import("./room/guest.js");
  const { openHost } = await import("./room/host.js");
  const until = async (test) => { while (!test()) await new Promise((go) => setTimeout(go, 20)); };
  const join = (host, name, number) => {
    const [near, far] = ownLink();
    host.add(near);
    const token = String(number).repeat(32);
    const wish = { number: 1, token, name, portrait: null, isAtTheTable: true, seen: 0 };
    far.send(JSON.stringify({ protocol: 1, ...wish, kept: null, move: null }));
    return near;
  };
  addEventListener("walk:next", leaveRoom, { once: true });
"""


def as_host(names, *, start=False, away=0):
    """The first `away` guests lose their links."""
    return f"""async () => {{ {_PRELUDE}
      await until(() => document.querySelector("[data-lobby]"));
      const {{ host }} = currentRoom();
      const [own, ...others] = {json.dumps(names)};
      await host.guest.wish({{ name: own }});
      const links = others.map((name, number) => join(host, name, number));
      await ({json.dumps(start)} ? host.start() : host.arrange({{}}));
      for (const link of links.slice(0, {away})) link.onState("away");
    }}"""


def as_guest(names, *, start=False, state="here"):
    return f"""async () => {{ {_PRELUDE}
      const host = await openHost(() => {{}});
      addEventListener("walk:next", () => host.close(), {{ once: true }});
      const [own, hosts, ...others] = {json.dumps(names)};
      await host.guest.wish({{ name: hosts }});
      others.forEach((name, number) => join(host, name, number));
      const [near, far] = ownLink();
      host.add(near);
      const guest = new Guest(far, roomChanged);
      enterRoom({{ screen: "join-room", guest }});
      await guest.wish({{ name: own }});
      await host.arrange({{ rules: ["litige"] }});
      if ({json.dumps(start)}) await host.start();
      await guest.inTurn(() => {{}});
      far.state = "{state}";
      far.onState(far.state);
    }}"""
