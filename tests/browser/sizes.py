"""The screens that layouts are checked on."""

from tests.breadth import cases

DESIGNED_AT = (360, 640)
NARROWEST, LOWEST = (320, 568), (640, 280)
# Also a short phone and a desktop. Then tall phones, two more on their side, and a tablet.
SIZES = cases(
    [DESIGNED_AT, NARROWEST, LOWEST, (360, 512), (1280, 800)],
    [(390, 844), (412, 915), (802, 293), (640, 360), (768, 1024)],
)
