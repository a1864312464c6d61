"""Names for files, made from text that a player typed."""

from goblinhorde.core.text import slug

# In characters. Any script then fits a file name of 255 bytes.
STEM_LENGTH = 48


def file_stem(text: str) -> str:
    """It cannot lead out of its folder, or name a device on Windows: `CON` becomes `con_`."""
    # Imported only now, since a launch names no file.
    from pathvalidate import sanitize_filename

    return sanitize_filename(slug(text), platform="universal")
