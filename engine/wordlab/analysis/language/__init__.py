"""Language models measured, compared and set to write."""
