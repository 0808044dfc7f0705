# `make lint` reads the source and the manual without running anything.

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

C_FILES = $(SOURCES) $(call files_under,tests,*.c)
SHELL_SCRIPTS = .ci/run src/packaging/cratecrawl.bash $(call files_under,src tests,*.sh)
TIDY_TARGETS = $(C_FILES:%=tidy/%)

.PHONY: lint lint-format lint-layers lint-manual lint-scripts lint-tidy $(TIDY_TARGETS)

lint: lint-format lint-layers lint-manual lint-scripts lint-tidy

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES) $(call files_under,src tests,*.h)

lint-layers:
	@sh tests/lint/layers.sh

# Style counts too, but for references to pages that are not installed here.
lint-manual:
	mandoc -Tlint -Wwarning man/*.[5-8]
	! mandoc -Tlint man/*.[5-8] | grep -v 'referenced manual not found'

lint-scripts:
	shellcheck -x $(SHELL_SCRIPTS)
	zsh -n src/packaging/cratecrawl.zsh
	fish --no-execute src/packaging/cratecrawl.fish
	desktop-file-validate src/packaging/cratecrawl.desktop

lint-tidy: $(TIDY_TARGETS)

# The analyzer's usual limit on the paths of one function is four times this, and takes minutes.
ANALYZER_LIMIT = -Xclang -analyzer-config -Xclang max-nodes=50000

$(TIDY_TARGETS): tidy/%:
	@$(CLANG_TIDY) --quiet $* -- $(OWN_CPPFLAGS) $(TEST_CPPFLAGS) -std=c11 -fno-caret-diagnostics \
		$(ANALYZER_LIMIT)
