"""Pairs two pages as people would: by pasting, or by holding one's screen to a camera."""

import io

from PIL import Image

CODE = "[data-pair-code]"
INPUT = "[data-pair-input]"


def open_pairing(page, side):
    """From Home, as the one who will "host" or "join"."""
    page.click('[data-action="friends"]')
    page.click(f'[data-action="{side}-room"]')


def code_on(page):
    return page.get_attribute(CODE, "data-pair-code")


def paste(page, text):
    page.fill(INPUT, text)
    page.press(INPUT, "Enter")


def pair(host, guest):
    """Both pages show their pairing part. Returns when the guest's link is open."""
    paste(guest, code_on(host))
    paste(host, code_on(guest))
    guest.wait_for_selector(CODE, state="detached")


class Camera:
    """What every camera of one Chromium sees: a film of one frame, which it reads in a loop."""

    SIZE = (480, 360)
    _GREY = 128

    def __init__(self, folder):
        self._film = folder / "camera.y4m"
        self._film.touch()
        self.cover()

    @property
    def chromium_arguments(self):
        return [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={self._film}",
            # A ban on edited ICE credentials, which Chrome plans.
            "--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/",
        ]

    def cover(self):
        self._write(Image.new("L", self.SIZE, self._GREY))

    def point_at(self, page):
        """At a picture of the code on that page, held a little askew."""
        code = Image.open(io.BytesIO(page.locator(CODE).screenshot())).convert("L")
        frame = Image.new("L", self.SIZE, self._GREY)
        frame.paste(code, (110, 60))
        self._write(frame.rotate(7, Image.Resampling.BILINEAR, fillcolor=self._GREY))

    def _write(self, frame):
        header = "YUV4MPEG2 W{} H{} F4:1 Ip A1:1 C420jpeg\nFRAME\n".format(*self.SIZE)
        colour = bytes([self._GREY]) * (frame.width * frame.height // 2)
        with self._film.open("r+b") as film:  # In place, since Chromium keeps it open.
            film.write(header.encode() + frame.tobytes() + colour)
