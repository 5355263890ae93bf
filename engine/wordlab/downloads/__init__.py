"""Real-sized data, which is fetched from its makers only when the user asks."""
