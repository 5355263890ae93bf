"""The Python API, which the command line uses too. Import its names from `wordlab`."""
