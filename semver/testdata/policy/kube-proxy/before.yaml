kubernetes: kube-proxy
versions: [["1.26", "1.29"], ["1.24", "1.27"], ["1.30", "1.29"]]
