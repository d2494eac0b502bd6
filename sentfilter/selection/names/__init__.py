"""The names in a document: where they stand, whom they mean, and the pronouns that follow."""
