"""Selected sentences as text, for a terminal, a pipe, a program or a spreadsheet."""
