"""python -m benchmarks.speed --data DIR [SECTION...]"""

import os

# Libraries size their thread pools as they are imported, so the core is chosen before any is.
_CORES = os.sched_getaffinity(0)
os.sched_setaffinity(0, {max(_CORES)})

from benchmarks.speed.command import main  # noqa: E402

main(spare_cores=frozenset(_CORES - {max(_CORES)}))
