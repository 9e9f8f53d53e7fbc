"""Every screen and dialog, one row each, with long names and four-digit scores."""

import json
from dataclasses import dataclass, field

from belot import Rules
from belot.bots.levels import GENERATION
from belot.record import Player, record_from_text, seats_of
from belot.sharing.challenge import Challenge
from belot.sharing.link import challenge_to_fragment
from tests import written_deals as deals
from tests.browser.walk import rooms
from tests.history.test_harder import win
from tests.ladder.climbs import at_stage, progress_of
from tests.masters.player import stored_series
from tests.pad.pads import entered, new_pad
from tests.phones import phone_with
from tests.progress.player import Judge, long_ledger, pretended_notes
from tests.sharing.test_link import DEAL_TEXT, FIXTURES
from tools.harness.positions import play
from tools.harness.records import finished
from tools.harness.saves import HANDS, match_of, save_after, save_at, save_of

NAMES = ("Mohammadhossein", "محمدرضا‌پورحسینی", "Anna-Maria Rossi", "فاطمه‌زهرا نادری")
PEOPLE = tuple(map(Player, NAMES))
ALONE = (PEOPLE[0], Player(bot="expert"), Player(bot="club"), Player(bot="beginner"))
RULES = Rules(litige=True)


@dataclass(frozen=True)
class Stop:
    """Opens `screen`, takes the `steps`, and waits for `shows`.

    A step clicks a selector, or runs a function in the page. In a selector, a bare word stands
    for that `data-action`. `main` must be in sight with no scrolling. `dialog` is the module
    that opens the dialog on show. If the steps lead to another screen, `arrives` names it.
    """

    screen: str
    shows: str
    main: tuple[str, ...] = ("back",)
    steps: tuple[str, ...] = ()
    params: dict = field(default_factory=dict)
    save: str | None = None
    archive: tuple[str, ...] = ()
    settings: dict = field(default_factory=dict)
    dialog: str | None = None
    arrives: str | None = None


def dialog(module, screen, *steps, main=(), shows="dialog[open]", **more):
    return Stop(screen, shows, ("close", *main), steps, dialog=module, **more)


def question(module, screen, *steps, **more):
    return dialog(module, screen, *steps, main=("confirm", "cancel"), **more)


def table(save, shows, *main, screen="table", **more):
    return Stop(screen, shows, ("menu", shows, *main), save=save, **more)


def lesson(name):
    return {"game": "lesson", "opening": {"type": "lesson_start", "lesson": name}}


def call(module, function):
    return f"async () => {{ (await import('./{module}')).{function} }}"


def asking(request):
    return f"async () => {{ await (await import('./engine/ask.js')).ask({json.dumps(request)}) }}"


def stored(key, fixture):
    text = (FIXTURES / fixture).read_text("utf-8")
    return f"() => localStorage.setItem('belot:{key}', {json.dumps(text)})"


def late(save, totals=(1112, 1112), **changes):
    """The same deals late in a long match. A level score keeps it going past its target."""
    return json.dumps(json.loads(save) | {"target": 1001, "totals": totals, "held": 81} | changes)


def bidding(passes, players):
    deck = match_of(deals.CAPOT).current.deck
    return late(save_of(play(match_of(rules=RULES).deal(deck), "pass " * passes), players))


def playing(played, players):
    return late(save_at(HANDS, played, players=players, rules=RULES))


def declaring(hands, played, players):
    return late(save_at(hands, played, players=players, rules=Rules(declarations=True)), held=0)


def ended(deal, players, **options):
    return late(save_after(deal, players=players, rules=RULES), **options)


def link_to(record):
    challenge = Challenge(record_from_text(record).deal, 0, name=NAMES[0])
    return f"http://127.0.0.1/#{challenge_to_fragment(challenge)}"


def storing(key, text):
    return f"() => localStorage.setItem('belot:{key}', {json.dumps(text)})"


def unjudged_notes(save):
    judge = Judge()
    judge.count(save)
    return judge.phone.stored["judging"]


def with_praise(notes):
    stored = json.loads(notes)
    *_, worst, last = stored["notes"][0]["verdicts"]
    worst |= {"lost": 40, "mistake": worst["mistake"] | {"kind": "wasted_winner"}}
    last |= {"mistake": None, "praise": {"usual": "7S", "points": 20}}
    return json.dumps(stored)


def tip(save, rule, *told):
    """The rules that were `told` earlier make way for it."""
    notes = storing("tips", json.dumps({"version": 1, "told": told}))
    steps = (notes, call("shell/router.js", "go('table')"))
    shows = f'[data-tip="{rule}"]'
    return Stop("settings", shows, ("menu", HAND), steps, save=save, settings=TIPS, arrives="table")


def importing(phone):
    text = json.dumps(phone.export().decode())
    return f"() => {{ document.querySelector('textarea').value = {text} }}", "import-text"


def score_pad(deals, *steps):
    """From With friends to a pad with these deals, and on by the steps."""
    pad = json.dumps(entered(new_pad(NAMES, target=1001, rules=["litige"]), *deals)["text"])
    return "friends", f"() => localStorage.setItem('belot:pad', {pad})", "score-pad", *steps


def pad_stop(deals, arrives, shows, main, *steps):
    screen, *steps = score_pad(deals, *steps)
    return Stop(screen, shows, ("back", *main), tuple(steps), arrives=arrives)


HAND = "[data-hand] [data-card]"
PLAYABLE = f'{HAND}[aria-disabled="false"]'
LAST_TO_PLAY = "7C AC 9C JC / 8S 9S TS"
IN_PLAY, SHARED = playing(LAST_TO_PLAY, ALONE), playing(LAST_TO_PLAY, PEOPLE)
MATCHES = (finished(1, players=ALONE, target=1001), finished(2, players=PEOPLE, target=1001))
GROUP = {"seats": seats_of(PEOPLE), "target": 1001, "rules": []}
ONE_DEAL = save_after(deals.MADE_100_TO_62, players=PEOPLE)
SENT = save_after(deals.MADE_100_TO_62, rules=RULES)
LINK = link_to(SENT)
PLAY_CHALLENGE = {"type": "play_challenge", "text": LINK, "now": 1}
CHALLENGE = {"opening": PLAY_CHALLENGE, "game": "challenge"}
PLAYED_CHALLENGE = json.dumps(
    json.loads(SENT)
    | {
        "kind": "challenge",
        "origin": {"challenge": LINK.split("#")[1], "source": "link", "generation": GENERATION},
    }
)
PRACTICE = {
    "game": "practice",
    "record": ONE_DEAL,
    "opening": {"type": "practise", "deal": 0, "seat": 0, "kept": 0},
}
REVIEW = {"record": ONE_DEAL, "deal": 0}
FULLEST_SHEET = ended(deals.CAPOT_WITH_BELOTE, PEOPLE)
INSIDE = ended(deals.INSIDE_WITH_BELOTE, ALONE, totals=(888, 688))
TWO_DEALS = save_after(deals.MADE_100_TO_62, deals.INSIDE_WITH_BELOTE, players=ALONE, target=1001)
SHEET_MAIN = ("continue", "[data-scored]", "[data-standing]", "more")
TIPS = {"tips": True}
JUDGED = '[data-judged="all"]'
HOLD_THE_TABLE = """() => { navigator.locks.request("belot:table",
  () => new Promise((letGo) => addEventListener("walk:next", letGo))) }"""
LOOK = asking({"type": "examine_save"})
NOTICE = call("shell/notices.js", "showNotice('unsaved', 'device.unsaved')")
PAD_IN_PLAY = ({"typed": "60", "belote": 1}, "throw_in", {"typed": "81"})
PAD_WON = ({"capot": 0},) * 4
ACROSS_PHONES = json.dumps(json.loads(bidding(0, PEOPLE)) | {"origin": {"seat": 0}})
HOSTING = (rooms.NO_NETWORK, "host-room")
TWO_AWAY = (*HOSTING, rooms.as_host(NAMES, start=True, away=2))
PLAYED_DAY = (
    stored("daily", "daily-v1.json"),
    call("shell/router.js", "go('daily', { date: '2026-03-21' }, { replace: true })"),
)
A_PAST_DAY = {"date": "2026-03-21"}
REOPEN = "async () => (await import('./shell/router.js')).reopen()"
FROM_FRIENDS = (stored("challenges", "challenges-v1-received.json"), REOPEN)
A_FRIENDS_DAY = asking(
    {"type": "daily_day", "link": (FIXTURES / "link-v2-day.txt").read_text(), "now": 1, "zone": 0}
)
HIGHER_TARGET = '[name="target"][value="1001"]'
SHORT_PAD_WON = entered(new_pad(NAMES, seed=1), *PAD_WON[:2])["text"]
OTHER_PAD = entered(new_pad(NAMES, seed=2, target=1001), *PAD_WON[:3])["text"]
PARTED = phone_with(MATCHES, match=playing("7H", ALONE), pad=OTHER_PAD)
NOT_DOWNLOADED = """async () => {
  const { absentScreen } = await import("./shell/absent-screen.js");
  const root = document.querySelector("[data-screen]").cloneNode();
  document.querySelector("[data-screen]").replaceWith(root);
  addEventListener("walk:next", absentScreen({ retry() {}, home() {} }).open(root));
}"""
KEEP_THE_COACH_WAITING = call("engine/idle.js", "idleFor(0)")
BREAK_THE_ARCHIVE = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = () => { throw new DOMException("", "UnknownError") };
  addEventListener("walk:next", () => { IDBDatabase.prototype.transaction = transaction });
}"""
CLIMBED = f"""async () => {{
  const {{ localDate }} = await import("./daily/today.js");
  const runs = [{{ days: 128, since: localDate(-128), through: localDate(1), until: 0 }}];
  const dealsDone = {{ [localDate(-1)]: 3, [localDate(-2)]: 3 }};
  ({stored("daily", "daily-v1.json")})();
  (await import("./engine/summaries.js")).keepSummaries({{ daily: {{ runs, dealsDone }} }});
  ({storing("ladder", progress_of([1, 3], [1]))})();
  await ({asking({"type": "summarise", "keys": ["ladder"]})})();
}}"""
DUEL_WON = stored_series([-228, 0, 14, 0, 162, 0, -8, 22, 0, 0, -130, 4])
AT_THE_TOP = (
    storing("ladder", progress_of([7])),
    storing("masters", DUEL_WON),
    storing("ledger", long_ledger()),
    asking({"type": "summarise", "keys": ["ladder", "masters", "ledger"]}),
)

MOST_DECLARED = {
    0: "JS JH JD JC 7S 8S 9S TS",
    1: "7H 8H 9H QS KS AS 7D 7C",
    2: "8D 9D TD QD KD AD TH 8C",
    3: "QH KH AH 9C TC QC KC AC",
}
ALL_SHOWN = "JH 7H TH QH"
# The table's pauses last until the next stop, so that the cards stay on show.
SLOW_AT_THE_SWEEP = """() => {
  const pace = () => (document.querySelector("[data-moment=declared]") ? 1000 : 0);
  const usual = { configurable: true, writable: true, value: window.belotPace };
  Object.defineProperty(window, "belotPace", { configurable: true, get: pace });
  addEventListener("walk:next", () => Object.defineProperty(window, "belotPace", usual));
}"""
DECLARING_PAD = entered(
    new_pad(NAMES, rules=["declarations"]), {"typed": "62", "declarations": [[100] * 4, []]}
)["text"]

STOPS = {
    "home-first": Stop("home", "quick-play", ("quick-play", "daily", "ladder", "history")),
    "home-resume": Stop("home", ".home-ways small", ("resume",), (CLIMBED, LOOK), save=IN_PLAY),
    "home-learning": Stop(
        "home",
        "[data-puzzles-due]",
        ("resume", "next-lesson", "lessons"),
        (stored("lessons", "lessons-v1.json"), stored("ledger", "ledger-v1.json"), LOOK, REOPEN),
        save=IN_PLAY,
        settings={"coach": True},
    ),
    "home-abandon": question("match/start-match.js", "home", "quick-play", save=IN_PLAY),
    "home-other-tab": question("match/tab-lock.js", "home", HOLD_THE_TABLE, "resume", save=IN_PLAY),
    "home-language": dialog("ui/language.js", "home", "language", main=('[data-language="en"]',)),
    "home-install": dialog(
        "home/install-ios.js", "home", call("home/install-ios.js", "explainInstall()")
    ),
    "not-downloaded": Stop("settings", "[data-failure]", ("retry", "home"), (NOT_DOWNLOADED,)),
    "ladder": Stop("home", "start", ("back", "start"), (CLIMBED, "ladder"), arrives="ladder"),
    "home-champion": Stop(
        "home", "[data-rank]", ("quick-play", "ladder"), AT_THE_TOP, settings={"coach": True}
    ),
    "masters": Stop("masters", '[data-duel="open"]', ("back", "start")),
    "masters-begun": Stop(
        "masters",
        "[data-daily-deal]",
        ("back", "start"),
        (stored("masters", "masters-v1.json"), REOPEN),
    ),
    "masters-won": Stop(
        "masters", '[data-duel="won"]', ("back", "start"), (storing("masters", DUEL_WON), REOPEN)
    ),
    "ladder-result": Stop(
        "result", "next-stage", ("next-stage", "home"), params={"record": at_stage(4)}
    ),
    "new-match": Stop("new-match", "start", ("back", "start")),
    "new-match-seats": Stop("new-match", ".setup-team", ("back", "start"), steps=("seats",)),
    "new-match-portrait": dialog(
        "match/portrait-picker.js", "new-match", "seats", '[name="face-0"]'
    ),
    "new-match-rules": dialog("ui/house-rules.js", "new-match", "house-rules"),
    "friends": Stop("friends", "one-phone", ("back", "one-phone", "challenges")),
    "one-phone": Stop("one-phone", "start", ("back", "start")),
    "latecomer": Stop(
        "table",
        "input.text-field",
        ("back", '[data-action="sit-1"]'),
        ("menu", "latecomer"),
        save=save_at(HANDS, players=(PEOPLE[0], ALONE[1], PEOPLE[1], ALONE[2])),
        arrives="latecomer",
    ),
    "one-phone-again": Stop(
        "one-phone", ".head-to-head", ("back", "start"), archive=MATCHES, settings={"group": GROUP}
    ),
    "pad": pad_stop(PAD_IN_PLAY, "score-pad", "[data-held]", ("add-deal", "card-order")),
    "pad-won": pad_stop(PAD_WON, "score-pad", ".head-to-head", ("new-pad",)),
    "pad-setup": pad_stop((), "pad-setup", "start", ("start",), "pad-setup"),
    "pad-deal": pad_stop(PAD_IN_PLAY, "pad-deal", "save-deal", ("save-deal",), '[data-deal="0"]'),
    "pad-cards": pad_stop(
        PAD_IN_PLAY, "pad-deal", "[data-card]", ("save-deal",), '[data-deal="0"]', '[value="pile"]'
    ),
    "pad-declarations": Stop(
        "friends",
        "[data-problem]",
        ("back", "save-deal"),
        (storing("pad", DECLARING_PAD), "score-pad", "[data-deal]", '[data-declare="1-20"]'),
        arrives="pad-deal",
    ),
    "pad-order": dialog("pad/card-order.js", *score_pad((), "card-order")),
    "pad-remove": question("pad/deal-screen.js", *score_pad(PAD_WON, "[data-deal]", "remove-deal")),
    "pad-abandon": question("pad/setup-screen.js", *score_pad(PAD_IN_PLAY, "new-pad", "start")),
    "pad-undo-win": question(
        "pad/setup-screen.js",
        "friends",
        storing("pad", SHORT_PAD_WON),
        *("score-pad", "pad-setup", HIGHER_TARGET, "start"),
    ),
    "pad-waiting": Stop(
        "backup",
        "other-pad",
        ("back", "add-deal"),
        (
            score_pad(PAD_IN_PLAY)[1],
            *importing(PARTED),
            "history",
            call("shell/router.js", "go('score-pad')"),
        ),
        arrives="score-pad",
    ),
    "pad-delete": question("pad/sheet-screen.js", *score_pad(PAD_WON, "delete-match")),
    "room-unfinished": Stop("host-room", "new-table", ("back", "confirm"), save=ACROSS_PHONES),
    "room-host": Stop(
        "friends",
        rooms.PROBLEM,
        ("back", "start", rooms.PROBLEM),
        (*HOSTING, rooms.as_host(NAMES[:3]), rooms.BAD_CODE),
        arrives="host-room",
    ),
    "room-join": Stop(
        "join-room", rooms.PROBLEM, ("back", rooms.PROBLEM), (rooms.BAD_CODE,), {"hasSeat": True}
    ),
    "room-guest": Stop("join-room", "[data-room-seat]", steps=(rooms.as_guest(NAMES),)),
    "room-leave": question("room/lobby.js", "join-room", rooms.as_guest(NAMES), "leave-room"),
    "room-table": table(
        None,
        "[data-bid]",
        HAND,
        "room-players",
        screen="friends",
        steps=TWO_AWAY,
        arrives="host-room",
    ),
    "room-watching": table(
        None, '[name="own-name"]', screen="join-room", steps=(rooms.as_guest(NAMES, is_late=True),)
    ),
    "room-watching-sheet": Stop(
        "join-room",
        ".score-sheet [data-place]",
        ("room-players", '[name="own-name"]'),
        (rooms.as_guest(NAMES[:2], start=True), rooms.PLAY_THE_DEAL, rooms.COME_LATE),
    ),
    "room-reading": Stop(
        "join-room",
        ".room-next",
        ("continue", "room-players"),
        (rooms.as_guest(NAMES[:2], start=True), rooms.PLAY_THE_DEAL, rooms.HOST_DEALS),
    ),
    "room-players": dialog(
        "room/room-screen.js",
        "friends",
        *TWO_AWAY,
        "room-players",
        rooms.BAD_CODE,
        shows=rooms.PROBLEM,
    ),
    "room-newcomer": dialog(
        "room/room-screen.js",
        "friends",
        *(*HOSTING, rooms.as_host(NAMES[:2], start=True), rooms.joined_by(NAMES[2])),
        "room-players",
        shows="take-seat",
        main=("take-seat",),
    ),
    "room-one-phone": dialog(
        "room/host-screen.js", "friends", *TWO_AWAY, "room-players", "share-phone", shows="confirm"
    ),
    "room-ended": Stop(
        "join-room", "rejoin", steps=(rooms.as_guest(NAMES, start=True), "() => host.end('closed')")
    ),
    "settings": Stop("settings", ".switch"),
    "settings-delete": question("settings/delete-everything.js", "settings", "delete-everything"),
    "settings-aside": question(
        "settings/settings-screen.js", "home", LOOK, "settings", "delete-aside", save="{"
    ),
    "settings-damaged": Stop(
        "home",
        "[data-aside]",
        ("back", "keep-copy"),
        (storing("ladder", "{"), asking({"type": "ladder"}), "settings"),
        arrives="settings",
    ),
    "table-round-1": table(bidding(0, ALONE), "[data-bid]", HAND),
    "table-round-2": table(bidding(7, PEOPLE), "[data-bid]", HAND, steps=("continue",)),
    "table-cover": table(SHARED, "continue"),
    "table-shared": table(SHARED, PLAYABLE, "[data-played]", steps=("continue",)),
    "table-belote": table(playing("", ALONE), PLAYABLE),
    "table-declaring": table(declaring(MOST_DECLARED, "", ALONE), PLAYABLE),
    "table-announced": table(
        declaring(MOST_DECLARED, "JH 7H TH", PEOPLE), PLAYABLE, steps=("continue",)
    ),
    "table-shown": Stop(
        "table",
        "[data-declared]",
        ("menu", "house-rules"),
        (SLOW_AT_THE_SWEEP, "continue", PLAYABLE),
        save=declaring(MOST_DECLARED, "JH 7H TH", PEOPLE),
    ),
    "table-declarations": dialog(
        "table/menu.js", "table", "house-rules", save=declaring(MOST_DECLARED, ALL_SHOWN, ALONE)
    ),
    "table-tip-bid": tip(bidding(0, ALONE), "bid"),
    "table-tip-belote": tip(IN_PLAY, "belote", "order"),
    "table-aids": table(IN_PLAY, PLAYABLE, settings={"goneCards": True}),
    "table-hint": table(IN_PLAY, '[aria-pressed="true"]', steps=("hint",)),
    "table-notice": table(IN_PLAY, PLAYABLE, "[data-trump]", "dismiss", steps=(NOTICE,)),
    "table-menu": dialog("table/menu.js", "table", "menu", save=IN_PLAY),
    "table-last-trick": dialog("table/menu.js", "table", "last-trick", save=IN_PLAY),
    "table-rules": dialog("table/menu.js", "table", "house-rules", save=IN_PLAY),
    "sheet": Stop(
        "table",
        ".score-sheet",
        SHEET_MAIN,
        save=INSIDE,
    ),
    "sheet-declarations": Stop(
        "table",
        ".score-sheet",
        SHEET_MAIN,
        save=late(
            save_after(deals.CAPOT_AGAINST_BELOTE, players=PEOPLE, rules=Rules(declarations=True))
        ),
    ),
    "sheet-final": Stop(
        "table", ".score-sheet", SHEET_MAIN, save=ended(deals.CAPOT_WITH_BELOTE, PEOPLE)
    ),
    "sheet-costly": Stop(
        "table",
        "costly",
        (*SHEET_MAIN, "costly"),
        (storing("judging", pretended_notes(FULLEST_SHEET, 140)),),
        save=FULLEST_SHEET,
        archive=tuple(map(win, range(3))),
        settings={"coach": True},
    ),
    "sheet-trick": dialog(
        "table/menu.js",
        "table",
        "more",
        "eighth-trick",
        shows=".played-by",
        main=(".played-by",),
        save=ONE_DEAL,
    ),
    "sheet-menu": dialog(
        "table/sheet-menu.js", "table", "more", main=("home", "undo-last"), save=TWO_DEALS
    ),
    "sheet-advice": Stop(
        "table",
        "[data-praise]",
        (*SHEET_MAIN, "costly"),
        (storing("judging", with_praise(pretended_notes(INSIDE, 20))),),
        save=INSIDE,
        settings={"coach": True},
    ),
    "result": Stop("result", "rematch", ("rematch", "home"), params={"record": MATCHES[1]}),
    "result-harder": Stop(
        "result", "harder", ("rematch", "home"), params={"record": win(2)}, archive=(win(1), win(2))
    ),
    "review": Stop("review", JUDGED, ("back", "try-again", "next"), params=REVIEW),
    "review-bid": Stop("review", ".open-bids", ("back", "next"), params=REVIEW | {"step": 1}),
    "review-declarations": Stop(
        "review",
        ".open-bonus",
        params={"record": save_after(deals.CAPOT_AGAINST_BELOTE, rules=Rules(declarations=True))}
        | {"deal": 0, "step": 12},
    ),
    "review-person": dialog("coach/review-view.js", "review", "pick-person", params=REVIEW),
    "review-overview": dialog(
        "coach/overview.js", "review", JUDGED, "overview", shows="[data-stage]", params=REVIEW
    ),
    "review-holdings": dialog(
        "coach/holdings.js", "review", "who-holds-what", params=REVIEW | {"step": 28}
    ),
    "practice": table(None, "[data-bid]", params=PRACTICE),
    "share": Stop("share", ".qr-code", ("back", "copy-link"), params=REVIEW),
    "daily": Stop("daily", "[data-friend]", ("back", "share"), PLAYED_DAY),
    "daily-month": Stop("daily", "[data-month-lead]", steps=PLAYED_DAY),
    "daily-share": dialog("daily/share-dialog.js", "daily", *PLAYED_DAY, "share", main=("copy",)),
    "daily-other-days": Stop("daily", "friends-day", ("back", "start"), (A_FRIENDS_DAY, REOPEN)),
    "daily-friends-dot": Stop(
        "daily",
        "[data-date][data-friends]",
        ("back", "start"),
        (A_FRIENDS_DAY, REOPEN, "friends-day"),
    ),
    "daily-table": table(
        None,
        "[data-bid]",
        HAND,
        screen="daily",
        params=A_PAST_DAY,
        steps=("start",),
        arrives="table",
    ),
    "challenges": Stop("challenges", "open-challenge", steps=(*FROM_FRIENDS, "paste")),
    "challenge": Stop("challenge", "accept", ("back", "accept"), params={"link": LINK}),
    "challenge-begun": Stop(
        "challenge",
        "accept",
        ("back", "accept"),
        (asking(PLAY_CHALLENGE), REOPEN),
        params={"link": LINK},
    ),
    "challenge-typed": Stop("challenge", "accept", ("back", "accept"), params={"link": DEAL_TEXT}),
    "challenge-broken": Stop("challenge", ".blank", params={"link": LINK[:-5]}),
    "challenge-peek": dialog(
        "sharing/challenge-screen.js", "challenge", "peek", params={"link": LINK}
    ),
    "challenge-table": table(None, "[data-bid]", params=CHALLENGE),
    "challenge-result": Stop("challenge-result", "share", params={"record": PLAYED_CHALLENGE}),
    "lessons": Stop("lessons", "[data-lesson]", ("back", "guide")),
    "learn-guide": Stop("guide", "[data-chapter]", ("back", "lessons"), params={"isInLearn": True}),
    "lesson-cards": Stop("table", "[data-say]", ("back", HAND), params=lesson("order")),
    "lesson-bids": Stop("table", "[data-say]", ("back", HAND), params=lesson("take")),
    "lesson-end": dialog(
        "lessons/farewell.js",
        "table",
        call("lessons/farewell.js", "openFarewell('order')"),
        main=("onward",),
        params=lesson("order"),
    ),
    "puzzle": dialog(
        "progress/game.js",
        "guide",
        storing("ledger", (FIXTURES / "ledger-v1.json").read_text()),
        call("progress/puzzle-entry.js", "startPuzzle()"),
        PLAYABLE,
        main=("onward",),
        arrives="table",
    ),
    "guide": Stop("guide", "[data-chapter]", params={"rules": ["litige"]}),
    "guide-licence": dialog("guide/about.js", "guide", '[data-licence^="lit"]'),
    "history-empty": Stop("history", ".blank"),
    "history-waiting": Stop(
        "history",
        "[data-waiting]",
        steps=(
            KEEP_THE_COACH_WAITING,
            storing("judging", unjudged_notes(FULLEST_SHEET)),
            '[value="statistics"]',
        ),
        settings={"coach": True},
    ),
    "history": Stop("history", "open-match", archive=MATCHES),
    "history-statistics": Stop(
        "history", "[data-luck]", steps=('[value="statistics"]', "luck"), archive=MATCHES
    ),
    "history-losses": Stop(
        "history",
        "[data-trend]",
        steps=(storing("ledger", long_ledger()), '[value="statistics"]'),
        archive=MATCHES,
        settings={"coach": True},
    ),
    "past-match": Stop(
        "history", "[data-deal]", steps=("open-match",), archive=MATCHES, arrives="past-match"
    ),
    "past-match-deal": dialog(
        "history/past-match-screen.js", "history", "open-match", "[data-deal]", archive=MATCHES
    ),
    "past-match-delete": question(
        "history/past-match-screen.js", "history", "open-match", "delete-match", archive=MATCHES
    ),
    "backup": Stop("backup", "export"),
    "backup-report": Stop(
        "backup",
        "use-live",
        steps=(score_pad(PAD_IN_PLAY)[1], *importing(PARTED)),
        save=IN_PLAY,
    ),
    "backup-no-archive": Stop("backup", "no-file", steps=(BREAK_THE_ARCHIVE, "export")),
    "backup-no-file": dialog("ui/file-help.js", "backup", "export", "no-file"),
}
