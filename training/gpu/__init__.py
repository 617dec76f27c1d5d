"""The same training on a GPU, where a million hands are played side by side.

The engine's kernels are compiled for it as they are. A state is a column here, not a row, so that
neighbouring threads read neighbouring memory.
"""
