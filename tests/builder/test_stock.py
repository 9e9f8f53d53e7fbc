from pathlib import PureWindowsPath

from tools.builder import stock, toolchain


def test_pyodide_gets_a_windows_path_with_forward_slashes(monkeypatch):
    commands = []
    monkeypatch.setattr(toolchain, "run", lambda *command: commands.append(command))
    folder = PureWindowsPath(r"C:\Users\anna-maria\tmp")
    stock.run("any.py", folder, stdlib=folder / "lib.zip", packages=[folder / "micropip-1.whl"])
    there = "C:/Users/anna-maria/tmp"
    assert commands[0][-3:] == (there, f"{there}/lib.zip", f"{there}/micropip-1.whl")
