"""Compiles and runs a sketch, inside the interpreter. The runtime calls only `main`."""
