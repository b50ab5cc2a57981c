"""mypy sees across the layers: each of these slips, planted in a copy of the source, is reported where it does harm."""

import shutil
import subprocess
import sys

from tests.support.process import ROOT

# The file, its text, the slip, and the file and words of the report.
SLIPS = [
    ("cogs/star_heroes/turn.py", "Attack(weapon=", "Attack(wepon=", None, '"wepon"'),
    ("bot/screens/gm.py", "escape(ship.name)", "escape(ship.nmae)", None, '"nmae"'),
    ("rules/star_heroes/play.py", "leaving.hold_fire(", "leaving.break_through(", None, '"HoldFire"'),
    ("rules/solomon/play.py", "orders.cancel(", "orders.fire_again(", None, '"Cancel"'),
    ("bot/games/star_heroes/report.py", "return stunted(", "return affected(", None, '"Stunted"'),
    ("bot/games/solomon/report.py", "return burned(", "return salvo(", None, '"Burned"'),
    ("rules/solomon/state.py", '"gunnery", "end"]', '"gunnery", "end", "dawn"]', "rules/solomon/phases.py", "dawn"),
    ("rules/solomon/damage.py", "ship.burning = True", "ship.burnign = True", None, '"burnign"'),
]


def check_with_slips(folder):
    for name in ("bot", "cogs", "data", "rules", ".mypy_cache"):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    for file, right, wrong, _, _ in SLIPS:
        source = (folder / file).read_text("utf-8")
        assert right in source
        (folder / file).write_text(source.replace(right, wrong, 1), "utf-8")
    checked = subprocess.run([sys.executable, "-m", "mypy"], cwd=folder, capture_output=True, text=True, check=False)
    return checked.stdout.splitlines()


def test_every_slip_is_reported(tmp_path):
    errors = check_with_slips(tmp_path)
    for file, _, wrong, reported_in, words in SLIPS:
        assert [line for line in errors if line.startswith(reported_in or file) and words in line], (wrong, errors)
