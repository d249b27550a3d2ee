# A Secret gains a key.
children: [secret]
to: {secret: {data: {token: c29tZXRoaW5nIGVsc2U=}}}
