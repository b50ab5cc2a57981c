"""The gunnery of Solomon Night Battle (ソロモン夜襲戦). docs/solomon.md says what is the game's and what is ours."""
