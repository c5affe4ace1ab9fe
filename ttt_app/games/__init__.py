"""A game between seats: its actions, its one `change`, its view, and what follows from it."""
