import os
import socket
import time

import psutil
import pytest

from cluster import dask_cluster, wait_until
from phraseme.errors import PhrasemeError, fault
from phraseme.executors import dask_pool, ordered_map
from phraseme.executors.shipping import Bundle


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with dask_cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


def mapped(work, items, address):
    return ordered_map(work, items, on_death=lambda item, cause: cause, scheduler=address)


def test_work_is_loaded_once_a_worker_and_cleared_away_after(cluster, tmp_path):
    log = tmp_path / "loads"

    def load():
        with log.open("a") as stream:
            print(os.getpid(), file=stream)
        return abs

    class Work:
        def __reduce__(self):
            return load, ()

    assert list(mapped(Work(), range(0, -20_000, -1), cluster.address)) == list(range(20_000))
    loaders = log.read_text().split()
    assert len(set(loaders)) == len(loaders) <= 2
    wait_until(lambda: not any(psutil.Process(each.pid).children() for each in cluster.workers))


def test_an_item_that_crashes_is_an_error_and_the_workers_live(cluster):
    results = mapped(lambda n: os._exit(9) if n == 3 else n, range(6), cluster.address)
    assert list(results) == [0, 1, 2, "the worker died (exit status 9)", 4, 5]
    assert [worker.poll() for worker in cluster.workers] == [None, None]


def test_an_exception_reaches_the_caller(cluster):
    def work(_):
        raise fault("bad entry", "lexicon.tdl", 7)

    with pytest.raises(PhrasemeError, match="lexicon.tdl:7: bad entry"):
        list(mapped(work, range(3), cluster.address))


def test_bundled_files_arrive_in_their_relative_places(cluster, tmp_path):
    config, rules = tmp_path / "ace" / "config.tdl", tmp_path / "rules.tdl"
    config.parent.mkdir()
    config.write_text("../rules.tdl")
    rules.write_text("the rules")
    bundle = Bundle([config, config.parent / "../rules.tdl"])
    config.unlink()
    rules.unlink()

    def work(_):
        copy = bundle.locate(config)
        return (copy.parent / copy.read_text()).read_text()

    assert list(mapped(work, range(2), cluster.address)) == ["the rules"] * 2


def test_killing_a_worker_in_mid_run_loses_and_doubles_nothing(cluster):
    def work(number):
        time.sleep(0.002)
        return number, os.getppid()

    results, victim = [], None
    for number, worker in mapped(work, iter(range(1500)), cluster.address):
        results.append((number, worker))
        if victim is None:
            victim = next(each for each in cluster.workers if each.pid == worker)
            victim.kill()
    assert [number for number, _ in results] == list(range(1500))
    assert {worker for _, worker in results} == {each.pid for each in cluster.workers}


def test_an_address_with_no_scheduler_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(dask_pool, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(PhrasemeError, match="cannot reach a Dask scheduler"):
            list(mapped(abs, range(3), address))


def test_a_malformed_address_is_a_clear_error():
    with pytest.raises(PhrasemeError, match="unknown address scheme"):
        list(mapped(abs, range(3), "tpc://127.0.0.1:8786"))
