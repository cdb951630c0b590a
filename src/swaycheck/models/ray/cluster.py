"""Joining an existing Ray cluster, and choosing where on it workers go."""

import logging
import os
import socket
from pathlib import Path
from typing import Any

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from swaycheck.core.errors import InputError

# Hidden files are where keys are kept. The rest is large and of no use to a worker.
_NOT_SENT = [".?*", "venv", "__pycache__", "node_modules", "run.db*"]


def connect(address: str, code_folder: Path | None) -> None:
    """Join the cluster. The folder that holds the target's code goes to the workers."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        if address != "auto":  # Ray would go on trying for minutes
            host, _, port = address.rpartition(":")
            socket.create_connection((host.strip("[]"), int(port)), timeout=5).close()
        ray.init(
            address=address,
            runtime_env={"working_dir": str(code_folder), "excludes": _NOT_SENT} if code_folder else None,
            logging_level=logging.ERROR,
            log_to_driver=False,
        )
    except OSError:
        where = "on this machine" if address == "auto" else f"at {address}"
        raise InputError(
            f"no Ray cluster was found {where}; start one, or give --ray its HOST:PORT"
        ) from None


def places(for_model: bool) -> list[dict[str, Any]]:
    """Ray's options for each worker: a model goes on each GPU, or else each node; a function on each CPU."""
    nodes = [node for node in ray.nodes() if node["Alive"]]  # type: ignore[no-untyped-call]
    on_gpus = for_model and any(node["Resources"].get("GPU") for node in nodes)
    ranked = []
    for node in nodes:
        cpus = int(node["Resources"].get("CPU", 0))
        options: dict[str, Any] = {
            "num_cpus": 0 if on_gpus else 1,
            "num_gpus": 1 if on_gpus else 0,
            "scheduling_strategy": NodeAffinitySchedulingStrategy(node["NodeID"], soft=True),
        }
        if on_gpus:
            workers = int(node["Resources"].get("GPU", 0))
        elif for_model:
            workers = min(cpus, 1)
            options["runtime_env"] = {"env_vars": {"OMP_NUM_THREADS": str(cpus)}}
        else:
            workers = cpus
        ranked += [(rank, options) for rank in range(workers)]
    if not ranked:
        raise InputError("the Ray cluster has no node with a CPU to run a worker on")
    return [options for _, options in sorted(ranked, key=lambda place: place[0])]  # every node's first, first
