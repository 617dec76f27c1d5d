"""Live tables: their sockets, timers and computer players, around `euchre.table`."""
