"""Advice on a hand that a player taps in: "Should I have called it?"."""
