"""Making and advancing a boss, as pure functions of the content and a sheet."""
