GO ?= go
GOLANGCI_LINT ?= golangci-lint
FUZZTIME ?= 30s
MODULES := . examples test
APIDIFF_VERSION := v0.0.0-20260410095643-746e56fc9e2f

# each runs a command in every module, and stops at the first failure.
each = for module in $(MODULES); do (cd $$module && $(1)) || exit 1; done

.PHONY: help demo test random race vet lint e2e golden fuzz compat consumer apidiff apidiff-baseline bench

help: ## List the targets.
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' $(MAKEFILE_LIST)

DEMO_CHECK := bin/skew upgrade --from examples/demo/stored.yaml --to examples/demo/next.yaml --show-values

demo: ## Run the real incidents, without and with the library, and accept a change.
	@cd examples && $(GO) run ./demo
	@printf '\n6. A change that is meant\n   A release renames a field. The check fails until that is written down.\n\n'
	@$(GO) build -o bin/skew ./cmd/skew
	$(DEMO_CHECK); test $$? = 1
	@echo
	cat examples/demo/next.accepted
	@echo
	$(DEMO_CHECK) --accepted examples/demo/next.accepted

test: ## Test all three modules. Needs no server.
	$(call each,KUBEBUILDER_ASSETS= $(GO) test ./...)

random: ## Make 20,000 random writes across an upgrade. make test makes 1,000.
	$(GO) test ./defaulting/clustertest -count=1 -run '^TestRandomWrites$$' -v -args -steps=20000

# The pure packages start no goroutine, so only these tests give the detector anything to find.
CONCURRENT := Concurrent|Watch|StartedManager|TestTheSameSteps|AnyNumberOfCores|TestCheck$$

race: ## Run the tests of concurrent use with the race detector.
	$(GO) test -race -run '$(CONCURRENT)' ./defaulting ./conversion ./golden/replay ./golden/rollout ./cmd/skew

vet: ## Type-check all three modules.
	$(call each,$(GO) vet ./...)

# The cache holds file names, so another checkout's entries would escape their nolint comments.
lint: export GOLANGCI_LINT_CACHE ?= $(CURDIR)/bin/lint-cache
lint: ## Run golangci-lint v2 on all three modules, and actionlint.
	actionlint
	$(call each,$(GOLANGCI_LINT) run --config $(CURDIR)/.golangci.yml ./...)

e2e: ## Test against the kube-apiserver and etcd in KUBEBUILDER_ASSETS.
	@test -x "$(KUBEBUILDER_ASSETS)/kube-apiserver" -a -x "$(KUBEBUILDER_ASSETS)/etcd" || { \
		echo 'Set KUBEBUILDER_ASSETS to a folder that holds kube-apiserver and etcd. To get them:'; \
		echo '  export KUBEBUILDER_ASSETS=$$(go run sigs.k8s.io/controller-runtime/tools/setup-envtest@release-0.22 use 1.34.x -p path)'; \
		exit 1; } >&2
	cd test && KUBEBUILDER_ASSETS="$(abspath $(KUBEBUILDER_ASSETS))" $(GO) test -count=1 -p 2 -timeout 20m ./...

compat: ## Test the library on the oldest and the newest k8s.io that it supports.
	GO=$(GO) .ci/compat

consumer: ## Vendor the library beside JobSet, and install the command, from outside the checkout.
	cd test && SKEW_CONSUMER=1 $(GO) test -count=1 -v -timeout 40m ./consumer

APIDIFF := bin/apidiff-$(APIDIFF_VERSION)/apidiff

$(APIDIFF):
	GOBIN=$(CURDIR)/$(@D) $(GO) install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

# apidiff exits with 0 whatever it finds, so its output decides.
apidiff: $(APIDIFF) ## Fail if the public API has changed incompatibly since the baseline.
	gzip -dc .ci/api.gz >bin/api.old
	$(APIDIFF) -m -incompatible bin/api.old $$($(GO) list -m) >bin/api.diff 2>bin/api.log || { cat bin/api.log >&2; exit 1; }
	@if [ -s bin/api.diff ]; then echo 'Incompatible changes:'; cat bin/api.diff; exit 1; fi >&2

# In module mode, apidiff writes no file names, so the baseline suits every machine.
apidiff-baseline: $(APIDIFF) ## Make the present API the baseline.
	$(APIDIFF) -m -w bin/api.new $$($(GO) list -m)
	gzip -9n <bin/api.new >.ci/api.gz

# What users have stored is pinned for good, so these tests are never regenerated.
FROZEN := ^(TestStoredFormat|TestHash|TestLabelValue)$$

golden: ## Rewrite the golden cases whose results have changed.
	$(call each,KUBEBUILDER_ASSETS= GOLDEN_UPDATE=1 $(GO) test -count=1 -skip '$(FROZEN)' ./...)

fuzz: ## Run every fuzz target for FUZZTIME.
	@$(call each,for file in $$(grep -rl --include='*_test.go' '^func Fuzz' . | grep -Ev '^\./(examples|test)/'); do \
		for target in $$(sed -n 's/^func \(Fuzz[A-Za-z0-9_]*\).*/\1/p' $$file); do \
			echo "$$file: $$target"; \
			$(GO) test $$(dirname $$file) -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x || exit 1; \
		done; done)

BENCH ?= Ratchet|Validator|From|Semver|Upgrade|Rollout|Scale|Limits
BENCHROUNDS ?= 7
BENCHSTAT := golang.org/x/perf/cmd/benchstat@v0.0.0-20250813145418-2f7363a06fe1

# Rounds, not -count, so that a path runs right after its peer on a machine whose speed drifts.
bench: ## Measure each path beside its peer. The replay's peer needs KUBEBUILDER_ASSETS.
	cd test && $(GO) test -c -o ../bin/bench.test ./bench
	cd test && for round in $$(seq $(BENCHROUNDS)); do \
		../bin/bench.test -test.run '^$$' -test.bench '$(BENCH)' -test.benchtime 200ms || exit 1; \
	done >../bin/bench.out
	$(GO) run $(BENCHSTAT) -col /impl bin/bench.out
