# A reader who may only get CRDs is told what that leaves out.
args: upgrade --cluster --to - --schema-only
fail: {/customresourcedefinitions: 403}
