# Nor need a 403 be from RBAC.
args: upgrade --cluster --to - --schema-only
fail: {/widgets: 403}
says: Your address is not allowed
