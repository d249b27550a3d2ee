# The Service moves to another port.
to: [{file: service, replace: ["port: 443", "port: 9443"]}]
