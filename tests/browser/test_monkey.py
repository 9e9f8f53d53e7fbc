"""A seeded monkey: runs of taps and keys, Back, Forward, reloads and hiding.

It knows only the released hooks, the stored formats and where things are on the screen, so it
outlasts any redesign. Each tap carries the time at which it was due, as on a busy phone, so a
loaded machine changes neither a run's pace nor what the game may do with it.
"""

import json
import random
import time
from itertools import pairwise

import pytest

pytestmark = pytest.mark.installed(own_engine=True)  # It also taps while Python starts.

ALONE = (None, "beginner", "beginner", "beginner")
TWO_PEOPLE = (None, "beginner", None, "beginner")
FOUR_PEOPLE = (None, None, None, None)
# With a point's start, three of these make 245 to 242. A fourth passes 301 and cannot end level.
DECK = (
    "AC 9D KD KC 8D 8C TH KH 8H 9S TC AD 9H AH 7C QC "
    "7D JH QH JC 7H QD JD AS 7S QS 8S KS 9C TD JS TS"
)
ACTIONS = (
    "H AC 8C TC QC 9D TH AD 7D KH 9H JH 7H QH KD 8H AH "
    "7C JC KC 9S 8D AS 8S TD JS QD 7S KS 9C TS JD QS"
)
LAST_DEAL = 4
CARDS_BY_CHOICE = 28  # the eighth trick plays itself
PASSES_IN_A_DEAL = 8

QUICK_GAPS = (0.06, 0.15, 0.3, 0.5, 0.8)
SLOW_GAP = 1.3
SETTLING = 0.3
LOST_AFTER = 5
PATIENCE = 200

# Reports each change of the save or of the visible hand. A deliberate lift is good for one hand.
WITNESS = """{
  let last = { cards: [] };
  window.lookAgain = () => {
    const cards = [...document.querySelectorAll("[data-hand] [data-card]")];
    const now = {
      save: localStorage.getItem("belot:match"),
      cards: cards.map((card) => card.dataset.card),
      isLifted: Boolean(window.isLifted),
    };
    if (JSON.stringify(now) === JSON.stringify(last)) return;
    if (last.cards.length && !cards.length) window.isLifted = false;
    witness((last = now));
  };
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(lookAgain).observe(document, everything);
}"""
# What the page offers, and a point at which a finger reaches it.
LOOK = """(share) => {
  const spotOn = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [0.5, 0.25, 0.75]
      .map((part) => [x + width * part, y + height / 2])
      .find((spot) => control.contains(document.elementFromPoint(...spot)));
  };
  if (document.documentElement.dataset.engine !== "ready") return { kind: "starting" };
  const save = localStorage.getItem("belot:match");
  for (const [kind, selector] of Object.entries({
    resume: '[data-action="resume"]',
    end: '[data-action="quick-play"], [data-match-over]',
    continue: '[data-action="continue"]:not([aria-disabled="true"])',
    choice: '[data-hand] [data-card][aria-disabled="false"], [data-bid]',
  })) {
    const spots = [...document.querySelectorAll(selector)].map(spotOn).filter(Boolean);
    if (spots.length) return { kind, save, spot: spots[Math.floor(share * spots.length)] };
  }
  return { kind: "nothing", save };
}"""
HIDE = """async () => {
  for (const [hidden, visibilityState] of [[true, "hidden"], [false, "visible"]]) {
    for (const [name, value] of Object.entries({ hidden, visibilityState }))
      Object.defineProperty(document, name, { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    await new Promise((done) => setTimeout(done));
    window.isLifted = false;
    lookAgain();
  }
}"""
ARCHIVED = """async () => {
  const name = "belot:archive";
  if (!(await indexedDB.databases()).some((known) => known.name === name)) return [];
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const archive = await result(indexedDB.open(name));
  const records = IDBKeyRange.bound(["record"], ["record", []]);
  const found = await result(archive.transaction("matches").objectStore("matches").getAll(records));
  archive.close();
  return found;
}"""


def save_of(seats, deals, cards_left):
    """A record of version 1."""
    played = [*[ACTIONS] * (deals - 1), ACTIONS.rsplit(" ", cards_left)[0]]
    standing = {"target": 301, "totals": [1, 0], "held": 0, "dealer": 3, "rules": []}
    return json.dumps(
        {"version": 1, "id": "monkey", "started": 1_700_000_000_000, "kind": "match", **standing}
        | {"seats": [{"name": "", "bot": bot} for bot in seats], "seed": 1, "assisted": False}
        | {"origin": {}, "deals": [{"deck": DECK, "actions": actions} for actions in played]}
    )


def is_ours(save):
    return save is not None and json.loads(save)["id"] == "monkey"


def moves_of(save):
    """Each deck counts too: a reload must not deal again."""
    deals = json.loads(save)["deals"]
    return [move for deal in deals for move in (deal["deck"], *deal["actions"].split())]


def awaits_a_choice(save):
    deal = json.loads(save)["deals"][-1]
    actions = deal["actions"].split()
    cards = [action for action in actions if action in deal["deck"].split()]
    return len(cards) < CARDS_BY_CHOICE and actions.count("pass") < PASSES_IN_A_DEAL


def is_finished(save):
    return len(json.loads(save)["deals"]) == LAST_DEAL and not awaits_a_choice(save)


class Monkey:
    def __init__(self, page, url, seats, seed):
        self.page, self.url, self.random = page, url, random.Random(seed)
        self.is_shared = seats.count(None) > 1
        self.touchscreen = page.context.new_cdp_session(page)
        self.sights = []
        self.habits = self.in_rounds(self.drum, self.hurry, self.press_keys)
        self.interruptions = self.random.sample(["hide", "back", "forward", "reload"], k=4)
        # Among several people, the worst place to hurry the table is where the cover lifts.
        self.hurrying_spot = [size / 2 for size in page.viewport_size.values()]

    def in_rounds(self, *choices):
        while True:
            yield from self.random.sample(choices, k=len(choices))

    def open(self, save):
        settings = '{"version":1,"speed":"fast","coach":false}'
        stored = {"belot:match": save, "belot:settings": settings}
        self.page.expose_function("witness", lambda sight: self.sights.append(sight))
        self.page.add_init_script(
            f"""if (location.protocol === "http:") {{
              if (!localStorage.getItem("belot:settings"))
                Object.assign(localStorage, {json.dumps(stored)});
              {WITNESS}
            }}"""
        )
        self.page.goto(self.url)

    def play(self, moves):
        """Until the save has that many moves, or the match has been left behind."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            kind, save, spot = self.next_offer(deadline)
            self.check()
            if kind == "end" or not is_ours(save) or len(moves_of(save)) >= moves:
                return
            if kind == "resume":
                self.tap([spot] * 3, self.gaps(2))
            elif kind == "continue" and awaits_a_choice(save):
                self.lift(spot)
            else:
                self.pause(SETTLING)
                next(self.habits)(spot)
                self.perhaps_interrupt()
        raise AssertionError("the monkey got stuck")

    def next_offer(self, deadline):
        share, since, before = self.random.random(), time.monotonic(), None
        while time.monotonic() < deadline:
            if not self.page.url.startswith(self.url):
                self.page.goto(self.url)
            seen = self.page.evaluate(LOOK, share)
            if "spot" in seen and seen == before:
                return seen["kind"], seen["save"], seen["spot"]
            if seen["kind"] == "starting" or seen != before:
                since = time.monotonic()
            elif time.monotonic() > since + LOST_AFTER:
                self.page.go_back()  # a run has opened something over the table
                since = time.monotonic()
            before = seen
            self.pause(0.15)
        raise AssertionError(f"the page offers nothing to do: {before}")

    def lift(self, spot):
        """The one deliberate way to a hand: a single tap on a cover that is at rest."""
        self.page.evaluate("() => { window.isLifted = true; }")
        self.hurrying_spot = spot
        self.tap([spot], [])
        self.pause(SETTLING)
        if self.page.query_selector("[data-hand] [data-card]"):
            self.perhaps_interrupt()

    def drum(self, spot):
        # Among several people even a slow run must stop at the cover.
        gaps = [*self.gaps(3), SLOW_GAP] if self.is_shared else self.gaps(3)
        self.tap([spot] * (len(gaps) + 1), gaps)

    def hurry(self, spot):
        choosing = [spot] if self.is_shared else [spot, spot]
        gaps = [QUICK_GAPS[0]] * len(choosing) + self.gaps(3)
        self.tap(choosing + [self.hurrying_spot] * 4, gaps)

    def press_keys(self, spot):
        self.tap([spot], [])
        for gap in [*self.gaps(2), SLOW_GAP]:
            self.pause(gap)
            self.page.keyboard.press(self.random.choice(["Enter", "Space"]))

    def perhaps_interrupt(self):
        if not self.interruptions or self.random.random() < 0.3:
            return
        how = self.interruptions.pop()
        if how == "hide":
            self.page.evaluate(HIDE)
        elif how == "reload":
            self.page.reload()
        else:
            self.page.go_back()
            if how == "forward":
                self.page.go_forward()

    def gaps(self, count):
        return self.random.choices(QUICK_GAPS, k=count)

    def pause(self, seconds):
        self.page.wait_for_timeout(max(0, seconds) * 1000)

    def tap(self, spots, gaps):
        due = time.time()
        for (x, y), gap in zip(spots, [0, *gaps], strict=True):
            due += gap
            self.pause(due - time.time())
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": due}
                self.touchscreen.send("Input.dispatchTouchEvent", touch)

    def check(self):
        for before, after in pairwise(self.sights):
            if not is_ours(before["save"]):
                continue
            if not is_ours(after["save"]):
                assert is_finished(before["save"]), "an unfinished match disappeared"
                continue
            made = moves_of(before["save"])
            assert moves_of(after["save"])[: len(made)] == made, "a saved move disappeared"
            if self.is_shared and after["cards"]:
                assert after["isLifted"], f"{after['cards']} were shown with no deliberate lift"
                assert set(after["cards"]) <= set(before["cards"] or after["cards"]), (
                    "one hand followed another with no cover between"
                )

    def archived(self):
        """What the archive holds once the game has been closed and opened again."""
        self.page.goto("about:blank")
        self.page.goto(self.url)
        deadline = time.monotonic() + PATIENCE / 2
        while not (records := self.page.evaluate(ARCHIVED)) and time.monotonic() < deadline:
            self.pause(0.3)
        return records


@pytest.mark.parametrize(
    ("seats", "deals", "cards_left", "more_moves", "seed"),
    [
        pytest.param(ALONE, LAST_DEAL, 20, 99, 2, id="alone to the end"),
        pytest.param(TWO_PEOPLE, 1, 20, 12, 3, id="two people hurry the bots"),
        pytest.param(FOUR_PEOPLE, 1, 6, 10, 4, id="four into a new deal"),
    ],
)
def test_nothing_is_shown_or_lost(page, server, seats, deals, cards_left, more_moves, seed):
    """The `page` fixture fails the test on any error that the page raises."""
    save = save_of(seats, deals, cards_left)
    monkey = Monkey(page, server.url, seats, seed)
    monkey.open(save)
    goal = len(moves_of(save)) + more_moves
    monkey.play(goal)
    monkey.check()

    assert any(sight["cards"] for sight in monkey.sights)
    last = [sight["save"] for sight in monkey.sights if is_ours(sight["save"])][-1]
    if deals < LAST_DEAL:
        assert len(moves_of(last)) >= goal, "the match could not be resumed"
        return
    assert is_finished(last), "the match could not be resumed"
    made = moves_of(last)
    kept = [moves_of(record)[: len(made)] for record in monkey.archived() if is_ours(record)]
    assert kept == [made], "the finished match is not in the history"
