"""mypy sees across the layers: each of these slips, planted in a copy of the source, is reported where it does harm."""

import re
import shutil
import subprocess
import sys

from tests.support.process import ROOT

OTHER_GAMES = "from rules.star_heroes.actions import Pass; await locked.submit(Pass()"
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
    ("bot/ui/viewpoint.py", "Viewpoint(seen,", "Viewpoint(battle.state,", None, "Seen[S]"),
    ("bot/games/solomon/game.py", "draw_plot(view)", "draw_plot(view.state)", None, "Viewpoint[Battle]"),
    ("rules/solomon/autopilot.py", "orders(seen_from(battle, side),", "orders(battle,", None, "Seen[Battle]"),
    ("rules/star_heroes/plans.py", "seen_from(battle, ship, actor)", "battle", None, "Seen[Battle]"),
    ("cogs/solomon/order.py", "await locked.submit(Cancel(side=own)", OTHER_GAMES, None, 'type "Pass"'),
    ("bot/screens/gm.py", '"edited", ship.key', '"edited", ship', None, '"int | str"'),
    ("data/store/journal.py", "Listed(**row)", "Listed(*row)", None, "iterable"),
    ("data/store/servers.py", 'rows[0]["digest"]', "rows[0][1]", None, "Invalid index type"),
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


def test_only_a_games_filter_makes_a_state_as_seen():
    sources = (file for package in ("bot", "cogs", "data", "rules") for file in (ROOT / package).rglob("*.py"))
    makers = {file.relative_to(ROOT).as_posix() for file in sources if re.search(r"\bSeen\(", file.read_text("utf-8"))}
    assert makers == {"rules/game.py", "rules/solomon/secrets.py", "rules/star_heroes/secrets.py"}
