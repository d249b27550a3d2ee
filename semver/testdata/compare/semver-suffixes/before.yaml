# SemVer knows no vendors, and ignores builds.
- [v1.29.0-gke.100, 1.29.0]
- [v1.29.0+k3s2, v1.29.0+k3s1]
