"""Ctrl+C, the GIL, threads and fork."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import watari

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="threads are counted in /proc")

# Each takes hours, so a test ends in time only if the work really stops.
LONG = {"network": "random:1500", "terminals": "all", "job": {"stages": 1000}, "precision": 1e-6}
ENDLESS = [LONG, {**LONG, "view": "sweep"}, {**LONG, "view": "failures", "terminals": None}]
SWEEP = {"view": "sweep", "network": "ring:5", "precision": 0.02}


def workers():
    """The threads that are working for Watari."""
    names = []
    for task in os.listdir("/proc/self/task"):
        try:
            with open(f"/proc/self/task/{task}/comm") as name:
                names.append(name.read().strip())
        except OSError:
            continue  # It has just ended.
    return names.count("watari")


def wait_until(is_done):
    for _ in range(3000):
        if is_done():
            return True
        time.sleep(0.02)
    return False


@pytest.mark.parametrize("scenario", ENDLESS, ids=lambda it: it.get("view", "cost"))
def test_ctrl_c_ends_the_call_and_its_threads(scenario, capfd, monkeypatch):
    monkeypatch.setenv("RAYON_NUM_THREADS", "3")
    assert wait_until(lambda: workers() == 0)
    seen = []

    # This can run only if the call has let go of the GIL.
    def press():
        seen.append(wait_until(lambda: workers() == 3))
        time.sleep(0.5)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=press).start()
    with pytest.raises(KeyboardInterrupt):
        watari.run(scenario)
    assert seen == [True]
    assert wait_until(lambda: workers() == 0)
    assert watari.run(network="line:2")["costs"]["fetch"]["mean"] == 15
    assert capfd.readouterr().err == ""


def test_threads_may_call_at_once():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(watari.run, [SWEEP] * 4)) == [watari.run(SWEEP)] * 4


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_process_that_has_run_can_start_others(start):
    report = watari.run(SWEEP)
    with multiprocessing.get_context(start).Pool(2) as pool:
        assert pool.map_async(watari.run, [SWEEP] * 2).get(120) == [report] * 2
        with pytest.raises(watari.Error, match="^seed: "):
            pool.apply_async(watari.run, [{"seed": -1}]).get(120)
