"""Connecting to a Dask cluster, which is an optional extra."""

from phraseme.errors import fault
from phraseme.executors.processes import Work
from phraseme.executors.schedule import Pool


def connect(address: str, work: Work) -> Pool:
    try:
        from phraseme.executors.dask_pool import DaskPool
    except ModuleNotFoundError as error:
        raise fault(
            f"--scheduler needs Dask, and {error.name} is not installed",
            fix="pip install 'phraseme[cluster]'",
        ) from None
    return DaskPool(address, work)
