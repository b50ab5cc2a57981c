"""The picture of the plot. Japan is drawn solid and the Allies hollow, so that it needs no color to be read."""
