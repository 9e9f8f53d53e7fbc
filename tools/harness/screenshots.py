"""Retakes the pictures of the README, of the install prompt and of a link's preview."""

from belot.record import Player
from tools.builder import ROOT
from tools.builder.publicity import PREVIEW_SIZE
from tools.harness.playing import PLAYABLE, open_game, settle
from tools.harness.saves import save_at
from tools.harness.stage import served_game

FOLDER = ROOT / "web/screenshots"
SHARPNESS = 1.5

# The player, last to play, must trump a trick that an opponent's ace is winning.
HANDS = {
    0: "TH 7H AS 9S 7S TD 9D 7D",
    1: "8H QS 8S QD 8D AC 9C 7C",
    2: "AH KS JS TS JD TC KC JC",
    3: "JH 9H KH QH AD KD QC 8C",
}
PLAYED = "7D 8D JD AD / 8C 7H 7C JC / AS QS KS"
PLAYERS = (Player(bot="club"), Player(bot="club"), Player(bot="club"), Player())


def retake():
    FOLDER.mkdir(exist_ok=True)
    save = save_at(HANDS, PLAYED, players=PLAYERS, taker=3)
    width, height = (side / SHARPNESS for side in PREVIEW_SIZE)
    on_its_side = {"viewport": {"width": round(width), "height": round(height)}}
    pictures = {
        "table-fa.png": ("fa", {}),
        "table-en.png": ("en", {}),
        "preview.jpg": ("fa", on_its_side),
    }
    with served_game() as (new_phone, url):
        for name, (language, screen) in pictures.items():
            page = new_phone(device_scale_factor=SHARPNESS, **screen)
            open_game(page, url, save=save, language=language, reducedMotion=False)
            page.wait_for_selector(PLAYABLE)
            page.wait_for_load_state("networkidle")
            settle(page)
            page.screenshot(path=FOLDER / name)
            page.close()


if __name__ == "__main__":
    retake()
