"""The menus around a game, as flows that any front end can draw: title, set-up, saves, casts and settings."""
