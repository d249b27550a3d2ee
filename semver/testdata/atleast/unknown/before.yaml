# Each error says which kind of unknown it is.
- ["", "3.0"]
- [latest, "3.0"]
- ["sha256:3f2a9c1d", "3.0"]
- [3f2a9c1d, "3.0"]
- [3.0-, "3.0"]
- ["3.0", ""]
