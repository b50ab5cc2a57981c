"""The replay (リプレイ): battles as one page to share. `telling` gathers what it says, and `page` writes it."""
