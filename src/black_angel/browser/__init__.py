"""The host of `table` inside a browser, where Pyodide runs it in a Web Worker.

It does no I/O. The page reads a table's records from IndexedDB, passes them to `calls.call` as
JSON, and stores the records that come back.
"""
