import os
import subprocess
import sys
import zipfile

from tests.support.process import ROOT


def test_the_wheel_holds_all_its_data_and_runs_outside_the_checkout_among_a_file_managers_litter(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        sources = (file for package in ("bot", "cogs", "data", "rules") for file in (ROOT / package).rglob("[!.]*.*"))
        assert {file.relative_to(ROOT).as_posix() for file in sources if file.suffix != ".pyc"} <= set(wheel.namelist())
    for folder in [folder for folder in (tmp_path / "site").rglob("*") if folder.is_dir()]:
        for litter in (".DS_Store", "._0001.sql", "._table.ftl", "._swarm.yaml", "Thumbs.db", "table.ftl~"):
            (folder / litter).write_bytes(b"\0\0\0\1Bud1\xff\xfe")
    script = """
import pathlib, bot.cli, data.catalog, data.store.schema
print(bot.cli.__file__)
data.catalog.load_all()
data.store.schema.migrate(pathlib.Path("bot.db"))
bot.cli.app(["replay", "published-example"])
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.startswith(str(tmp_path))
    assert "3 straddles, 6 hits, 10 damage" in output
