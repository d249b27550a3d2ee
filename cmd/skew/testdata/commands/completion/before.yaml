# Flags are completed.
args: __completeNoDesc upgrade --s
