"""What a friends' table keeps between evenings: its place in a list, its tally and its chat."""
