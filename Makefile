# A thin front for the presets in CMakePresets.json. Each target first installs what it is missing.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PRESET ?= release
CMAKE_FLAGS ?=

.PHONY: all demo test sanitize lint format configure clean help
.NOTPARALLEL:

all: configure ## Make the optimised build in build/
	cmake --build --preset $(PRESET) --parallel $(JOBS)

demo: configure ## Run the demo; with no display, render it to a PNG
	cmake --build --preset release --parallel $(JOBS) --target render_texture
	@scripts/demo

test: ## Build and run the tests
	@scripts/setup test
	@$(MAKE) --no-print-directory all
	ctest --preset $(PRESET) --parallel $(JOBS)

sanitize: ## Run the tests under AddressSanitizer and UBSan, in build-sanitize/
	@$(MAKE) --no-print-directory test PRESET=sanitize

lint: ## Check formatting, clang-tidy, scripts, layers and exports
	@scripts/setup lint
	@$(MAKE) --no-print-directory all
	JOBS=$(JOBS) scripts/lint

format: ## Format all C files in place
	@scripts/setup lint
	scripts/lint reformat

configure:
	@scripts/setup build
	cmake --preset $(PRESET) $(CMAKE_FLAGS)

clean: ## Remove the builds; the dependencies in .deps/ stay
	rm -rf build build-sanitize

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile
