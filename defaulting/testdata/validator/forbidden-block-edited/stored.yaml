spec: {args: [-a]}
