"""The browser, typed. No other layer imports `js` or `pyodide`.

`canvas`, `sprites`, `drawing` and `scenery` import neither, so art runs on CPython too.
"""
