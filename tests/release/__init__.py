"""What release 71c9cc4 promised, frozen so that editing the manual cannot weaken it.

These tests use the program only from outside: its public names, its commands and its server.
Add to them, but never change one to suit a later version.
"""
