from tools.benchmarks.footprint import bytes_for_home


def test_home_keeps_to_its_budget_on_a_host_that_compresses_nothing(browser, site):
    assert bytes_for_home(browser, site) < 120_000
