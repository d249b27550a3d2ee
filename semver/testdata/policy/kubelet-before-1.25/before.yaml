kubernetes: kubelet
versions: [["1.24", "1.26"], ["1.24", "1.27"], ["1.25", "1.28"]]
