"""The screens of a saga: its start, its map, its camp and its ledger."""
