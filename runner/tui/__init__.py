"""The full-screen front end. Widgets are given only Content, because Textual reads a plain string as markup."""
