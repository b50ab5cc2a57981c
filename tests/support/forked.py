"""`cannonade`, forked from a process that has already loaded it, which saves most of a start."""

import asyncio
import multiprocessing
import os
import pkgutil
from importlib import import_module

import cogs
from bot import cli
from data import catalog

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__, "bot.app.service", "fluent.runtime"])
for module in pkgutil.walk_packages(cogs.__path__, "cogs."):
    import_module(module.name)
catalog.load_all()


def _main(arguments, environment, log):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(log.parent)
    with log.open("ab") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    cli.app(arguments)


class Forked:
    """As much of asyncio's Process as the tests use."""

    def __init__(self, arguments, environment, log):
        self._process = PROCESSES.Process(target=_main, args=(list(arguments), environment, log))
        self._process.start()
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode
