import itertools
import os
import queue
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phraseme.errors import PhrasemeError, fault
from phraseme.executors import ordered_map, schedule


def mapped(work, items, jobs=2):
    return ordered_map(work, items, on_death=lambda item, cause: cause, jobs=jobs)


def test_one_job_runs_in_this_process():
    assert set(mapped(lambda _: os.getpid(), range(5), jobs=1)) == {os.getpid()}


def test_slow_items_are_shared_between_workers_and_stay_in_order():
    def work(number):
        time.sleep(0.06 if number < 6 else 0)
        return number, os.getpid()

    numbers, workers = zip(*mapped(work, iter(range(1000))), strict=True)
    assert numbers == tuple(range(1000))
    assert len(set(workers) - {os.getpid()}) == 2


@settings(max_examples=15)
@given(st.integers(0, 300), st.sets(st.integers(0, 300), max_size=3))
def test_only_the_items_that_kill_workers_are_errors(count, fatal):
    def work(number):
        return os._exit(3) if number in fatal else number

    died = "the worker died (exit status 3)"
    assert list(mapped(work, iter(range(count)))) == [
        died if number in fatal else number for number in range(count)
    ]


def test_a_worker_killed_once_from_outside_costs_nothing(tmp_path):
    def work(number):
        if number == 50 and not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return number

    assert list(mapped(work, range(200))) == list(range(200))
    assert (tmp_path / "killed").exists()


def test_each_answer_comes_before_the_next_input():
    typed = queue.Queue()
    answers = mapped(str.upper, iter(typed.get, None))
    for word in ("one", "two", "three"):
        typed.put(word)
        assert next(answers) == word.upper()
    typed.put(None)
    assert list(answers) == []


def test_endless_input_is_not_read_far_past_a_slow_item(monkeypatch):
    monkeypatch.setattr(schedule, "_MOST_ITEMS_AHEAD", 500)
    numbers = itertools.count()
    answers = mapped(lambda number: time.sleep(0.3) if number == 0 else number, numbers)
    next(answers)
    answers.close()
    assert next(numbers) < 2000


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("faulty", ["work", "input"])
def test_an_exception_comes_after_the_results_before_it(faulty, jobs):
    def checked(number):
        if number == 300:
            raise fault("bad item", "corpus.txt", 301)
        return number

    work, items = (checked, range(999)) if faulty == "work" else (int, map(checked, range(999)))
    seen = []
    with pytest.raises(PhrasemeError, match="corpus.txt:301: bad item"):
        seen.extend(mapped(work, items, jobs))
    assert seen == list(range(300))


def test_a_result_that_cannot_be_sent_is_an_exception_and_not_a_death():
    with pytest.raises(TypeError, match="pickle"):
        list(mapped(lambda _: threading.Lock(), range(4)))


BUSY_PROGRAM = """
import os, sys
from phraseme.executors import ordered_map
from phraseme.files import STANDARD_INPUT, open_text

def lines():
    with open_text(STANDARD_INPUT) as stream:
        yield from stream

def work(line):
    os.write(1, b"busy\\n")
    sum(range(10**12))

try:
    list(ordered_map(work, lines(), on_death=print, jobs=2))
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_no_worker_outlives_the_parent(ending):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", BUSY_PROGRAM]
    with subprocess.Popen(command, bufsize=0, start_new_session=True, **pipes) as parent:
        parent.stdin.write(b"line\n")
        assert parent.stdout.readline() == b"busy\n"
        workers = psutil.Process(parent.pid).children()
        assert len(workers) == 2
        try:
            if ending == "kill":
                parent.kill()
            else:
                os.killpg(parent.pid, signal.SIGINT)
            assert parent.wait(10) == (-signal.SIGKILL if ending == "kill" else 130)
            # The pipe closes only when every worker has gone.
            assert parent.communicate(timeout=10)[1] == b""
        except BaseException:
            os.killpg(parent.pid, signal.SIGKILL)
            raise
