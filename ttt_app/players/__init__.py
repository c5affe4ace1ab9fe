"""Who people are, what they are called, and what they have played."""
