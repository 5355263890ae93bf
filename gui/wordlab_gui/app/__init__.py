"""Start-up, theme, language and preferences."""
