# Helm charts write -0 to admit every pre-release and vendor build.
- [4.3.0, 4.3.0-0]
- [4.3.0-rc.1, 4.3.0-0]
- [4.3.0-gke.1, 4.3.0-0]
- [4.2.9, 4.3.0-0]
- [4.3.0-0, 4.3.0]
