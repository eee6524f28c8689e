"""Settings that make every test cheaper, and change nothing that one checks."""

import gc

from black_angel.lab.work.pools import one_thread_each

# NumPy's threads spin while they wait for each other. Beside another test, a hint takes 7 times as
# long with them. This comes before NumPy's import, and the programs that tests start inherit it.
one_thread_each()
# At Python's own threshold, a tenth of the time that checks views and saves goes on collections.
gc.set_threshold(10_000)
