"""What one test does on the shared phone never reaches the next."""

WRITE_TO_THE_LAST = """() => void setTimeout(() => {
  for (const end = Date.now() + 1200; Date.now() < end; );
  localStorage.setItem("late", "1");
})"""


def test_a_tab_that_writes_as_it_closes_leaves_nothing_for_the_next(installed):
    address = f"{installed.host.url}release.json"
    busy = installed.new_tab()
    busy.goto(address)
    busy.evaluate(WRITE_TO_THE_LAST)
    busy.wait_for_timeout(50)

    tab = installed.new_tab()
    tab.goto(address)
    assert tab.evaluate("() => Object.keys(localStorage)") == []
    installed.close_tabs()
