name: PodSecurityPolicy
floor: "1.10"
removed: "1.25"
declared: [1.9.0, v1.24.17-eks-1a2b, 1.25.0-alpha.1, "1.26"]
