"""The page that a GM sees before there is a console: the first settings, or why the bot cannot start."""
