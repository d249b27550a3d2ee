own: {Component: the agent, Peer: the operator, Older: 2}
versions: [["2.1", "2.3"], ["2.0", "2.3"], ["1.9", "2.0"], ["3.0", "2.9"]]
