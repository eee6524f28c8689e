"""Settings that every test needs, and which must come before the first import of NumPy."""

from black_angel.lab.work.pools import one_thread_each

# NumPy's threads spin while they wait for each other. Beside another test, a hint takes 7 times as
# long with them. The programs that the tests start inherit the setting.
one_thread_each()
