"""Word vectors searched, scored and mapped."""
