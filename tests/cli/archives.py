"""Zip archives that tests build in memory."""

import io
import struct
import warnings
import zipfile


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    """`entries` maps names to contents, or lists such pairs."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, content in entries.items() if isinstance(entries, dict) else entries:
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return out.getvalue()


def with_stated_size(archive, size):
    """The archive, with that unpacked size for its last entry in its list."""
    at = archive.rindex(b"PK\1\2") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4:]
