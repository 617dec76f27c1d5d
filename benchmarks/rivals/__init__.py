"""The opponents that benchmarks/master.py measures Master against."""
