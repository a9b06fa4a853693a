"""Zips for the tests of packs."""

import io
import zipfile


def zip_of(files, prefix="", method=zipfile.ZIP_DEFLATED, comment=b"", zip64=False):
    """The bytes of a zip with no entries for folders. A name is stored exactly as it is given."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        archive.comment = comment
        for name, content in files.items():
            entry = name if isinstance(name, zipfile.ZipInfo) else zipfile.ZipInfo(prefix + name)
            entry.compress_type = method
            with archive.open(entry, "w", force_zip64=zip64) as file:
                file.write(content if isinstance(content, bytes) else content.encode())
    return out.getvalue()


def with_field(data, local_at, central_at, value):
    """Overwrites a field in both headers of a zip's first file."""
    data = bytearray(data)
    for at in (local_at, data.index(b"PK\1\2") + central_at):
        data[at : at + len(value)] = value
    return bytes(data)
