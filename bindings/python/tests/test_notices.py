"""The licences that the wheel carries."""

import subprocess
import sys
from importlib.metadata import distribution


def test_the_wheel_holds_the_notices_that_its_command_prints() -> None:
    notices = distribution("mazeway").read_text("licenses/notices/native.txt")
    words = [sys.executable, "-m", "mazeway", "licenses"]
    printed = subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stdout
    assert printed == notices
    assert all(part in printed for part in ["Noto Sans", "standard library", "pyo3", "clap"])
