"""The pages. Each gets its first data with it, and never changes anything by being fetched."""
