kubernetes: kube-proxy-kubelet
versions: [["1.29", "1.26"], ["1.30", "1.26"], ["1.26", "1.29"], ["1.24", "1.21"]]
