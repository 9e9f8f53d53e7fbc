"""Deals the same cards on every run, so that no test passes or fails by luck."""

from zlib import crc32

from tests.breadth import IS_THOROUGH

# The state outlasts a reload, or the next match would get the last one's id.
_SEED = """(state) => {
  const attempt = (use) => { try { return use(sessionStorage); } catch {} };
  state = Number(attempt((storage) => storage.chance) ?? state);
  crypto.getRandomValues = (numbers) => {
    for (const place of numbers.keys()) {
      state = (state * 48271) % 2147483647;
      numbers[place] = state >> 8;
    }
    attempt((storage) => { storage.chance = state; });
    return numbers;
  };
}"""


def seeded(page, name):
    """Pages with different names draw differently. A thorough run keeps real chance."""
    if not IS_THOROUGH:
        page.add_init_script(f"({_SEED})({crc32(name.encode()) // 4 + 1})")
    return page
