# No rule would help.
args: upgrade --cluster --to - --schema-only
fail: {example.com: 403}
says: User "system:anonymous" cannot get resource "customresourcedefinitions"
