"""What `run.py` uses to install and check the project. None of it is installed."""
