"""Workers on a Dask cluster."""

import logging
import select
import shutil
import sys
import tempfile
import threading
import time
import uuid
from concurrent.futures import CancelledError
from typing import Any

import cloudpickle
from distributed import Client, Future, KilledWorker, SchedulerPlugin, WorkerPlugin, get_worker
from distributed.comm import resolve_address

from phraseme.errors import PhrasemeError, fault
from phraseme.executors.processes import Work
from phraseme.executors.remote import Subprocess
from phraseme.executors.schedule import Batch, Death, Doorbell

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2


class _Job(WorkerPlugin):
    """Dask sends a plugin once to each worker, including those that join later."""

    def __init__(self, pickled_work: bytes) -> None:
        self._pickled_work = pickled_work

    def setup(self, worker: Any) -> None:
        self._scratch = tempfile.mkdtemp(dir=worker.local_directory)
        self._processes: dict[int, Subprocess] = {}

    def run(self, items: list[Any]) -> bytes | Death:
        thread = threading.get_ident()
        if thread not in self._processes:
            self._processes[thread] = Subprocess(self._pickled_work, self._scratch)
        reply = self._processes[thread].run(items)
        if isinstance(reply, Death):
            del self._processes[thread]
        return reply

    def teardown(self, worker: Any) -> None:
        for process in list(self._processes.values()):
            process.end()
        shutil.rmtree(self._scratch, ignore_errors=True)


class _Janitor(SchedulerPlugin):
    """Takes a job off the workers when its client leaves, even by being killed."""

    def __init__(self, job: str, client: str) -> None:
        self.name, self._client = job, client

    def remove_client(self, scheduler: Any, client: str) -> None:
        if client == self._client:
            scheduler.remove_plugin(self.name)
            if self.name in scheduler.worker_plugins:
                scheduler.loop.add_callback(scheduler.unregister_worker_plugin, None, self.name)


def _run_batch(job: str, pickled_items: bytes) -> bytes | Death:
    plugin: Any = get_worker().plugins[job]
    return plugin.run(cloudpickle.loads(pickled_items))


class DaskPool:
    batch_size = 512

    def __init__(self, address: str, work: Work) -> None:
        self._address = address
        self._job = f"phraseme-{uuid.uuid4().hex}"
        self._running: dict[Future, Batch] = {}
        self._unwatched: list[Future] = []
        self._threads, self._counted_at = -1, -float("inf")
        job = _Job(cloudpickle.dumps(work))
        try:
            resolve_address(address)  # A Client with a malformed address hangs as it closes.
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise fault(
                f"cannot reach a Dask scheduler at '{address}' ({error})",
                fix="give the address that `dask scheduler` prints, such as tcp://HOST:8786",
            ) from None
        try:
            self._client.register_plugin(_Janitor(self._job, self._client.id))
            self._client.register_plugin(job, name=self._job)
        except Exception as error:
            self.close()
            raise fault(
                f"the cluster at '{address}' cannot take the job ({error})",
                fix="install this version of Phraseme for the scheduler and every worker",
            ) from None

    def vacancies(self) -> int:
        # Two batches a thread hide the round trip. With no workers yet, one waits for the first.
        return max(0, max(1, 2 * self._count_threads()) - len(self._running))

    def start(self, batch: Batch) -> None:
        items = cloudpickle.dumps(batch.items)
        future = self._client.submit(_run_batch, self._job, items, pure=False)
        self._running[future] = batch
        self._unwatched.append(future)

    def finished(self, doorbell: Doorbell, wait: bool) -> list[tuple[Batch, bytes | Death]]:
        while self._unwatched:
            self._unwatched.pop().add_done_callback(lambda _: doorbell.ring())
        if select.select([doorbell], [], [], _RECOUNT_SECONDS if wait else 0)[0]:
            doorbell.clear()
        done = [future for future in self._running if future.done()]
        return [(self._running.pop(future), self._reply(future)) for future in done]

    def close(self) -> None:
        # Closing a client that has lost its scheduler logs a traceback, on top of our own message.
        logger = logging.getLogger("distributed.client")
        disabled, logger.disabled = logger.disabled, True
        try:
            self._client.close()
        finally:
            logger.disabled = disabled

    def _reply(self, future: Future) -> bytes | Death:
        try:
            return future.result()
        except KilledWorker:
            return Death("the worker died")
        except (CancelledError, OSError):
            raise self._lost() from None

    def _count_threads(self) -> int:
        if self._client.status != "running":
            raise self._lost()
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            try:
                threads = sum(self._client.nthreads().values())
            except OSError:
                raise self._lost() from None
            if not threads and self._threads:
                print(f"Waiting for workers to join {self._address}", file=sys.stderr)
            self._threads, self._counted_at = threads, time.monotonic()
        return self._threads

    def _lost(self) -> PhrasemeError:
        return fault(f"lost the Dask scheduler at '{self._address}'", fix="run the command again")
