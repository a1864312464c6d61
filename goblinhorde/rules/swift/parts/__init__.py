"""The Swift rules, as shared code sees them. Each module's `PART` is loaded when first wanted."""
