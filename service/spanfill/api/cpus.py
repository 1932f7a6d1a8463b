"""How many CPUs this process may use. In a container that is fewer than the host has."""

import math
import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath


def usable_cpus(root: Path = Path("/")) -> int:
    """The cores it may run on, or its cgroup's quota if that is less.

    A quota is rounded down: two busy workers under 1.5 CPUs would be paused by the kernel for
    part of every period, with callers waiting.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, math.floor(min([cores or 1, *_quotas(root)])))


def _quotas(root: Path) -> Iterator[float]:
    mount = root / "sys/fs/cgroup"
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        group = PurePosixPath(path.lstrip("/"))
        # A parent's quota binds too, and a container may see its own group as the mount's top.
        for level in (group, *group.parents):
            if not controllers:  # cgroup v2
                quota, _, period = _read(mount / level / "cpu.max").partition(" ")
            elif "cpu" in controllers.split(","):  # cgroup v1
                quota = _read(mount / "cpu" / level / "cpu.cfs_quota_us")
                period = _read(mount / "cpu" / level / "cpu.cfs_period_us")
            else:
                break
            if quota.isdigit():  # no limit is "max" or "-1"
                yield int(quota) / int(period)


def _read(path: Path) -> str:
    try:
        return path.read_text().strip()
    except OSError:
        return ""
