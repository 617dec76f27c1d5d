"""Every sentence about a card, an action or a result. It reads only a board or one seat's view."""
