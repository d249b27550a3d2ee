check:
- 'version "1.9.0" => ErrTooOld (PodSecurityPolicy needs version 1.10 or later, but before 1.25: version is too old: 1.9.0)'
- version "v1.24.17-eks-1a2b" => ok
- 'version "1.25.0-alpha.1" => ErrTooNew (PodSecurityPolicy needs version 1.10 or later, but before 1.25: version is too new: 1.25.0-alpha.1)'
- 'version "1.26" => ErrTooNew (PodSecurityPolicy needs version 1.10 or later, but before 1.25: version is too new: 1.26)'
declare:
- version "1.9.0" => "1.9.0" if used, "1.9.0" if not
- version "v1.24.17-eks-1a2b" => "v1.24.17-eks-1a2b" if used, "v1.24.17-eks-1a2b" if not
- version "1.25.0-alpha.1" => "1.25.0-alpha.1" if used, "1.25.0-alpha.1" if not
- version "1.26" => "1.26" if used, "1.26" if not
