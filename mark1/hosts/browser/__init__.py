"""The host for browsers. This Python runs under Pyodide, in a worker; `assets/web/` has the JavaScript around it."""
