import os
import subprocess
import sys
import zipfile

from tests.support.process import ROOT


def test_the_wheel_holds_all_its_data_and_runs_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        sources = (file for package in ("bot", "cogs", "data", "rules") for file in (ROOT / package).rglob("*.*"))
        assert {file.relative_to(ROOT).as_posix() for file in sources if file.suffix != ".pyc"} <= set(wheel.namelist())
    script = "import bot.cli; print(bot.cli.__file__); bot.cli.app(['replay', 'published-example'])"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.startswith(str(tmp_path))
    assert "3 straddles, 6 hits, 10 damage" in output
