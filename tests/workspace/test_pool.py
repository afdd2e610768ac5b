"""Long jobs, in real worker processes. What is checked is order and outcome, never a time."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from moonstep.worker import Unfinished, report
from moonstep.workspace import jobs, pool
from moonstep.workspace.channel import Channel
from moonstep.workspace.commands import Retry
from moonstep.workspace.pool import Pool, Waiter
from moonstep.workspace.workspace import Workspace
from tests.workspace.test_channel import post, write


class Interrupted(BaseException):
    """As Streamlit breaks off a run."""


class Watching:
    def __init__(self, then=lambda share: None):
        self.waiting = then

    def done(self):
        pass


def interrupt(share):
    raise Interrupted


def spin(flag):
    """Until the file is gone."""
    report(os.getpid(), 1)
    while flag.exists():
        pass
    return os.getpid()


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


@pytest.fixture(scope="module")
def workers():
    yield (made := Pool("moonstep.workspace.jobs"))
    made.close()


@pytest.fixture
def flag(tmp_path):
    (path := tmp_path / "flag").touch()
    yield path
    path.unlink(missing_ok=True)


def left_running(waiter, flag):
    """The process of a long job that nobody is waiting for just now."""
    shares = []
    waiter.watcher = Watching(lambda share: share and (shares.append(share), interrupt(share)))
    with pytest.raises(Interrupted):
        waiter.run(spin, flag)
    waiter.watcher = None
    return psutil.Process(shares[0].done)


def test_more_long_jobs_than_workers_hold_up_no_short_one_and_give_way_to_it(workers, flag):
    seen = set()
    waiters = [Waiter(workers) for _ in range(pool.READY + 1)]
    for waiter in waiters:
        waiter.watcher = Watching(lambda share: share and seen.add(share.done))
    with ThreadPoolExecutor(len(waiters)) as tabs:
        long = [tabs.submit(waiter.run, spin, flag) for waiter in waiters]
        try:
            assert eventually(lambda: len(seen) == len(waiters))
            short = Waiter(workers).run(os.getpid)
            assert not any(job.done() for job in long)
            assert all(psutil.Process(pid).nice() > psutil.Process(short).nice() for pid in seen)
        finally:
            flag.unlink()
    assert {job.result() for job in long} == seen


def test_asking_again_goes_on_with_the_same_job_and_another_job_ends_it(workers, flag, tmp_path):
    process = left_running(waiter := Waiter(workers), flag)
    flag.unlink()
    assert waiter.run(spin, flag) == process.pid
    (other := tmp_path / "other").touch()
    process = left_running(waiter, other)
    assert waiter.run(abs, -1) == 1 and not process.is_running()


def test_a_job_ends_at_stop_and_when_its_tab_is_gone(workers, flag):
    process = left_running(waiter := Waiter(workers), flag)
    waiter.is_hurried = True
    with pytest.raises(Unfinished, match="Stopped"):
        waiter.run(spin, flag)
    assert not process.is_running() and waiter.run(abs, -1) == 1
    process = left_running(Waiter(workers), flag)
    assert eventually(lambda: not process.is_running())


def test_a_killed_worker_is_reported_as_that(workers, flag):
    (waiter := Waiter(workers)).watcher = Watching(lambda share: share and psutil.Process(share.done).kill())
    with pytest.raises(Unfinished, match="ended from outside"):
        waiter.run(spin, flag)
    assert waiter.run(abs, -1) == 1


def test_a_command_that_is_done_again_gets_past_its_short_jobs_to_the_running_one(workers, flag):
    (waiter := Waiter(workers)).run(abs, -1)
    process = left_running(waiter, flag)
    assert waiter.run(abs, -1) == 1 and left_running(waiter, flag) == process


def test_past_the_most_long_jobs_another_waits_its_turn(workers, flag, monkeypatch):
    monkeypatch.setattr(pool, "MOST_LONG", 1)
    monkeypatch.setattr(pool, "ABANDONED_AFTER", 600)
    for earlier in workers.waiters.copy():
        earlier._let_go()
    left_running(first := Waiter(workers), flag)
    (second := Waiter(workers)).watcher = Watching(interrupt)
    with pytest.raises(Interrupted):
        second.run(spin, flag)
    assert first.has_long_job and not second.has_long_job
    first.run(abs, -1)
    assert left_running(second, flag).is_running()


def test_stop_during_a_reload_keeps_the_text(workers):
    long = "".join(f"n{node} -> n{node + 1}\n" for node in range(60_000))
    kept = post(Channel(Workspace("game", "en")), write(long), write("a ->")).status()["kept"]
    (waiter := Waiter(workers)).is_hurried = True
    with jobs.WAITER.set(waiter):
        work = post(Channel(Workspace("game", "en")), kept=kept).work
    assert (work.history.past[-1].document.input, work.now.document.input) == (long, "a ->")


def test_closing_the_pool_ends_its_jobs(flag):
    process = left_running(Waiter(own := Pool()), flag)
    own.close()
    assert not process.is_running()


def test_a_command_that_is_cut_short_is_done_again_or_superseded_and_its_text_is_kept(workers):
    long = "".join(f"n{node} -> n{node + 1}\n" for node in range(60_000))
    channel, waiter = Channel(Workspace("game", "en")), Waiter(workers)
    with jobs.WAITER.set(waiter):
        waiter.watcher = Watching(interrupt)
        with pytest.raises(Interrupted):
            post(channel, write(long))
        assert channel.acknowledged == 0 and channel.work.problem.nodes == ("1", "2", "3")
        waiter.watcher = None
        post(channel, write(long), write("a -> b"))
        assert (channel.acknowledged, channel.work.problem.nodes) == (2, ("a", "b"))
        post(channel, {"type": "undo"}, first=3)
        assert channel.work.now.document.input == long and not channel.work.shown.error
        waiter.is_hurried = True
        post(channel, write(long + "x"), first=4)
        assert isinstance(channel.work.shown.error, Unfinished) and channel.work.now.document.input == long + "x"
        waiter.is_hurried = False
        channel.order(Retry())
        assert not post(channel).work.shown.error
