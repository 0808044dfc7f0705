# Builds, tests and installs cratecrawl. Needs GNU make.
#
#   all        ./cratecrawl
#   run        build it and play
#   check      run the tests; ONLY=WORDS picks those with one of the words in their path
#   deps       install what is missing for the other goals given; nothing else installs packages
#   install, uninstall, dist, clean
#
# V=1 shows whole commands.
# Linters, sanitizer builds, benchmarks and other trials have their targets in tests/*/*.mk.

VERSION = 1.2.0

PREFIX ?= /usr/local
bindir ?= $(PREFIX)/bin
datadir ?= $(PREFIX)/share
mandir ?= $(datadir)/man
bashcompdir ?= $(datadir)/bash-completion/completions
zshcompdir ?= $(datadir)/zsh/site-functions
fishcompdir ?= $(datadir)/fish/vendor_completions.d

# Homebrew keeps the libraries that macOS also has where pkg-config does not look.
BREW := $(shell test "$$(uname)" = Darwin && brew --prefix 2>/dev/null)
KEGS = $(shell printf '$(BREW)/opt/%s/lib/pkgconfig:' ncurses libarchive expat zlib)
PKG_CONFIG ?= $(if $(BREW),env PKG_CONFIG_PATH=$(KEGS)$(PKG_CONFIG_PATH) )pkg-config
INSTALL ?= install
# The prefix map keeps the build folder's name out of the binary.
CFLAGS ?= -O2 -g -ffile-prefix-map="$$PWD"=.
# Every file in the tarball has this date. Any fixed one will do: 1 January 2020.
SOURCE_DATE_EPOCH ?= 1577836800

# Set both to keep a second build beside the first.
BUILD = build
PROGRAM = cratecrawl

# What the code needs, kept apart from the flags that belong to whoever builds it. pkg-config is
# asked only when a recipe runs, since `deps` may have to install it first.
PACKAGES = ncursesw termkey expat zlib libarchive jansson inih
TEST_PACKAGES = cmocka vterm
query = $(if $(shell $(PKG_CONFIG) --print-errors --exists $2 && echo found), \
	$(shell $(PKG_CONFIG) $1 $2),$(error a library or pkg-config is missing: run `make deps`))
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
# Linux's C libraries need _GNU_SOURCE to show all that they have. macOS and the BSDs show it all
# unless they are asked for a standard, as some builds of ncurses do.
OWN_CPPFLAGS = -Isrc -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DNCURSES_WIDECHAR=1 \
	-DCRATECRAWL_VERSION='"$(VERSION)"' \
	$(filter-out -D_XOPEN_SOURCE% -DNCURSES_WIDECHAR%,$(call query,--cflags,$(PACKAGES)))
OWN_CFLAGS = -std=c11 -pthread $(WARNINGS)
# iconv is part of the C library, except where there is a libiconv.
if_it_links = $(shell echo 'int main(void) { return 0; }' | $(CC) $(CFLAGS) $(LDFLAGS) -o $@.probe \
	-x c - $(call query,--libs-only-L,$(PACKAGES)) $1 2>/dev/null && echo $1; rm -rf $@.probe*)
OWN_LDLIBS = $(call query,--libs,$(PACKAGES)) $(call if_it_links,-liconv)
TEST_CPPFLAGS = -Itests $(call query,--cflags,$(TEST_PACKAGES))
TEST_LDLIBS = $(call query,--libs,$(TEST_PACKAGES)) -lm

# Each step prints one short line. V=1 prints whole commands, and `make --silent` nothing.
SILENT = $(findstring s,$(firstword -$(MAKEFLAGS)))
ifeq ($(V),1)
announce =
else
announce = @$(if $(SILENT),,printf '  %-6s %s\n' $1 $@;)
endif

COMPILE = $(call announce,CC) \
	$(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(call announce,LINK) $(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $^ $(OWN_LDLIBS) $(LDLIBS)

# Use as: $(call files_under,FOLDER,PATTERN). It looks at every depth.
files_under = $(sort $(shell find $1 -type f -name '$2'))

SOURCES := $(call files_under,src,*.c)
PACKS = $(sort $(wildcard levels/*.sok))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/builtin.o
LIBRARY = $(BUILD)/libcratecrawl.a
SUPPORT = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/support/*.c)))
TESTS = $(patsubst %.c,$(BUILD)/%,$(call files_under,tests,test_*.c))
ONLY = test_
is_picked = $(strip $(foreach word,$(ONLY),$(findstring $(word),$1)))
TEST_LOGS = $(foreach test,$(TESTS),$(if $(call is_picked,$(test)),$(test).log))
TARBALL = $(BUILD)/cratecrawl-$(VERSION).tar.gz

# In `make -j deps GOAL`, compiling has to wait for `deps`.
AFTER_DEPS = $(filter deps,$(MAKECMDGOALS))

.PHONY: all run check deps install uninstall dist clean FORCE
.DELETE_ON_ERROR:

# Building

all: $(PROGRAM)

$(PROGRAM): $(OBJECTS)
	$(LINK)

$(BUILD)/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE)

# These print VERSION, key a cache by it, or expect it.
$(filter $(BUILD)/src/cli/% $(BUILD)/src/store/%,$(OBJECTS)) \
	$(filter $(BUILD)/tests/cli/%,$(TESTS:=.o)): Makefile

$(BUILD)/builtin.o: $(BUILD)/builtin.c | $(AFTER_DEPS)
	$(COMPILE)

# The folder is a prerequisite so that removing a pack counts as a change.
$(BUILD)/builtin.c: src/packaging/embed.sh levels $(PACKS)
	@mkdir -p $(@D)
	$(call announce,EMBED) sh $< $(PACKS) >$@

run: $(PROGRAM)
	@$(dir $(PROGRAM))$(notdir $(PROGRAM))

# The libraries that only tests use are left out when no goal needs them.
OTHER_GOALS = $(filter-out deps,$(MAKECMDGOALS))
NEEDS_TESTS = $(if $(OTHER_GOALS),$(filter-out all run install,$(OTHER_GOALS)),yes)
deps:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh src/packaging/deps.sh \
		$(PACKAGES) $(if $(NEEDS_TESTS),$(TEST_PACKAGES))

clean:
	rm -rf $(BUILD) $(PROGRAM)

# Testing. Tests run from the top folder, and find the program under test in $CRATECRAWL.

$(LIBRARY): $(filter-out %/cli/main.o,$(OBJECTS))
	@rm -f $@
	$(call announce,AR) $(AR) qcs $@ $^

$(BUILD)/tests/%.o: OWN_CPPFLAGS += $(TEST_CPPFLAGS)

$(TESTS): %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)

# The program with the date that tests have, for those that play a daily run.
DATED = $(BUILD)/tests/cratecrawl-dated
$(DATED): $(BUILD)/src/cli/main.o $(BUILD)/tests/support/date.o $(LIBRARY)
	$(LINK)

$(TESTS:=.log): %.log: % $(PROGRAM) $(DATED) FORCE
	@CRATECRAWL="$(abspath $(PROGRAM))" CRATECRAWL_DATED="$(abspath $(DATED))" \
		sh tests/support/runner.sh run $<

check: $(TEST_LOGS)
	@sh tests/support/runner.sh sum $^

# Installing

# Calls $1 with the mode, source, folder and name of each file that is installed.
define each_installed
$(call $1,755,$(PROGRAM),$(bindir),cratecrawl)
$(call $1,644,man/cratecrawl.5,$(mandir)/man5,cratecrawl.5)
$(call $1,644,man/cratecrawl.6,$(mandir)/man6,cratecrawl.6)
$(call $1,644,man/cratecrawl-batch.6,$(mandir)/man6,cratecrawl-batch.6)
$(call $1,644,man/cratecrawl-dungeon.6,$(mandir)/man6,cratecrawl-dungeon.6)
$(call $1,644,man/cratecrawl-edit.6,$(mandir)/man6,cratecrawl-edit.6)
$(call $1,644,man/cratecrawl-nests.6,$(mandir)/man6,cratecrawl-nests.6)
$(call $1,644,man/cratecrawl.7,$(mandir)/man7,cratecrawl.7)
$(call $1,644,man/cratecrawl-host.8,$(mandir)/man8,cratecrawl-host.8)
$(call $1,644,src/packaging/cratecrawl.desktop,$(datadir)/applications,cratecrawl.desktop)
$(call $1,644,src/packaging/cratecrawl.svg,$(datadir)/icons/hicolor/scalable/apps,cratecrawl.svg)
$(call $1,644,src/packaging/cratecrawl.bash,$(bashcompdir),cratecrawl)
$(call $1,644,src/packaging/cratecrawl.zsh,$(zshcompdir),_cratecrawl)
$(call $1,644,src/packaging/cratecrawl.fish,$(fishcompdir),cratecrawl.fish)
endef
# A folder that exists keeps its mode, which `install -d` would reset.
install_file = umask 022 && mkdir -p "$(DESTDIR)$3" && $(INSTALL) -m $1 $2 "$(DESTDIR)$3/$4"
uninstall_file = rm -f "$(DESTDIR)$3/$4"

install: $(PROGRAM)
	$(call each_installed,install_file)

uninstall:
	$(call each_installed,uninstall_file)

# Needs GNU tar. Order, dates, owners and modes are fixed, so the same files give the same bytes.
DISTRIBUTED = .ci .clang-format .clang-tidy .gitignore COPYING Makefile README levels man src tests
dist:
	@mkdir -p $(BUILD)
	{ test -e .git && git ls-files $(DISTRIBUTED) || find $(DISTRIBUTED) -type f; } | \
		LC_ALL=C sort | tar -c -f $(TARBALL:.gz=) -T - --format=ustar \
		--transform='s,^,cratecrawl-$(VERSION)/,' --mtime=@$(SOURCE_DATE_EPOCH) \
		--owner=0 --group=0 --numeric-owner --mode=u+rw,go=rX,a-s
	gzip -9nf $(TARBALL:.gz=)

include $(sort $(wildcard tests/*/*.mk))
-include $(OBJECTS:.o=.d) $(TESTS:=.d) $(wildcard $(BUILD)/tests/*/*.d)
