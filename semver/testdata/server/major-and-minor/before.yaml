- ["1", "29+", ""]
- ["1", "29", "v0.0.0-master+$Format:%H$"]
# A distribution that reports its own release.
- ["1", "29", v4.16.2]
