"""A bot that plays a game's web page in Chromium. docs/bot.md describes it."""
