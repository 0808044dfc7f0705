# The same code and tests, built in other ways. Each build has a folder of its own under $(BUILD).

.PHONY: check-sanitizers check-threads check-32bit check-debian-13 check-systems \
	check-reproducible check-random-input objects

# Use as: $(MAKE) $(call variant,FOLDER) VARIABLE=VALUE... GOAL
variant = --no-print-directory BUILD=$(BUILD)/$1 PROGRAM=$(BUILD)/$1/cratecrawl

# A report ends the program with a status that it never has otherwise.
SANITIZER_OPTIONS = ASAN_OPTIONS=exitcode=99 TSAN_OPTIONS=exitcode=99 \
	UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
SANITIZED = $(call variant,sanitizers) CC=clang \
	CFLAGS='-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all'

check-sanitizers:
	$(SANITIZER_OPTIONS) $(MAKE) $(SANITIZED) check

check-threads:
	$(SANITIZER_OPTIONS) $(MAKE) $(call variant,threads) CFLAGS='-O1 -g -fsanitize=thread' \
		ONLY='test_threads game/session/ game/puzzle/ game/library/' check

# For an x86-64 machine with the i386 libraries. Plain char is made unsigned, as it is on Arm.
check-32bit: $(PROGRAM)
	$(MAKE) $(call variant,32bit) CC='gcc -m32' CFLAGS='-O2 -Werror -funsigned-char' \
		PKG_CONFIG=i686-linux-gnu-pkg-config check
	sh tests/builds/same_seeds.sh $(PROGRAM) $(BUILD)/32bit/cratecrawl

# The README's commands, with a newer compiler, libraries and terminfo, and gcc's warnings as errors.
# A library's call may be deprecated there while Debian 12 still lacks what replaces it.
check-debian-13: dist
	sh tests/builds/debian_root.sh trixie $(TARBALL) "export MAKEFLAGS='-skj$$(nproc)' \
		CFLAGS='-O2 -Werror -Wno-error=deprecated-declarations' CPPFLAGS=-D_FORTIFY_SOURCE=3; \
		make deps check; \
		sudo apt-get -qq install ncurses-term >/dev/null; make check-terminfo"

# Every file is compiled, benchmarks and fuzz targets too, and nothing is linked. `zig cc` has each
# system's own headers. The libraries' headers are this system's, set apart from its C library's.
ZIG ?= zig
SYSTEMS = x86_64-linux-musl aarch64-macos x86_64-freebsd
LIBRARY_HEADERS = archive.h archive_entry.h cmocka.h curses.h expat.h expat_external.h ini.h \
	jansson.h jansson_config.h ncurses_dll.h term.h termkey.h unctrl.h vterm.h vterm_keycodes.h \
	zconf.h zlib.h

objects: $(OBJECTS) $(patsubst %.c,$(BUILD)/%.o,$(call files_under,tests,*.c))

check-systems: export ZIG_GLOBAL_CACHE_DIR = $(abspath $(BUILD))/zig
check-systems:
	@mkdir -p $(BUILD)/include
	ln -sf $(LIBRARY_HEADERS:%=/usr/include/%) $(BUILD)/include
	for system in $(SYSTEMS); do \
		$(MAKE) $(call variant,$$system) CC="$(ZIG) cc -target $$system" \
			CFLAGS='-g0 -fno-sanitize=all -Werror' CPPFLAGS='-isystem $(BUILD)/include' objects || exit; \
	done

check-reproducible: dist
	MAKE='$(MAKE)' sh tests/builds/reproducible.sh $(TARBALL)

check-random-input:
	EVENTS=100000 $(MAKE) check-sanitizers ONLY=test_random_input
