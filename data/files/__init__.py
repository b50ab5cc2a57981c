"""Readers and writers for the files and text that people bring."""
