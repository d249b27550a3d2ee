# Every missing rule is named at once.
args: snapshot --children testdata/v1.yaml
fail: {/widgets: 403, /pods: 403}
