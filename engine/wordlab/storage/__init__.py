"""Model files, the workspace and other tools' formats."""
