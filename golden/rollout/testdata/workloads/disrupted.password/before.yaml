# The password is drawn again.
children: [secret]
to: {secret: {data: {password: c29tZXRoaW5nIGVsc2U=}}}
