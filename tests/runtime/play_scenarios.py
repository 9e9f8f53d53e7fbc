"""Runs inside the shipped runtime, where there is no pytest and little of the standard library."""

import contextlib
from importlib import import_module

from belot import session
from belot.errors import IllegalAction, Refusal
from tests.phones import ask_engine


def play(scenario_modules, engine_modules):
    """Calls each public function of each scenario. Returns what the engine did and raised."""
    answered, raised = set(), set()
    for error in (Refusal, IllegalAction):
        _note_codes(error, raised)
    _note_requests(answered)
    for name in scenario_modules:
        for title, scenario in vars(import_module(name)).items():
            if _is_scenario(title, scenario, name):
                scenario(ask_engine)
    for name in engine_modules:
        import_module(name)
    return {"answered": sorted(answered), "raised": sorted(raised)}


def importable(names):
    found = []
    for name in names:
        with contextlib.suppress(ImportError):
            found.append(import_module(name).__name__)
    return found


def exported(names):
    wasm = import_module("pyodide_js")._module
    return [name for name in names if getattr(wasm, f"_{name}", None)]


def available(modules, functions):
    return importable(modules) + exported(functions)


def _is_scenario(title, value, module_name):
    is_own_function = hasattr(value, "__code__") and value.__module__ == module_name
    takes_only_ask = is_own_function and value.__code__.co_varnames[
        : value.__code__.co_argcount
    ] == ("ask",)
    return takes_only_ask and not title.startswith("_")


def _note_codes(error, codes):
    construct = error.__init__

    def construct_and_note(self, code, /, *arguments, **details):
        codes.add(code)
        construct(self, code, *arguments, **details)

    error.__init__ = construct_and_note


def _note_requests(types):
    handle = session.handle

    def handle_and_note(record, request, store):
        answer = handle(record, request, store)
        types.add(request["type"])
        return answer

    session.handle = handle_and_note
