"""The platform in a real browser: the only code that imports pyscript, js or pyodide."""
