"""Cards, actions and a deal as integers, shared by the network and the engine. NumPy only."""
