from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--positions",
        type=int,
        default=5000,
        help="how many positions to compare with belote-cli",
    )
