"""The referee, the cards, the translations, and the program around them."""
