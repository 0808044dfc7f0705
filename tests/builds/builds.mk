# The same code and tests, built in other ways. Each build has a folder of its own under $(BUILD).

.PHONY: check-warnings check-clang check-sanitizers check-threads check-32bit check-reproducible \
	check-random-input objects test-programs

# Use as: $(MAKE) $(call variant,FOLDER) VARIABLE=VALUE... GOAL
variant = --no-print-directory BUILD=$(BUILD)/$1 PROGRAM=$(BUILD)/$1/cratecrawl

# A report ends the program with a status that it never has otherwise.
SANITIZER_OPTIONS = ASAN_OPTIONS=exitcode=99 TSAN_OPTIONS=exitcode=99 \
	UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
SANITIZED = $(call variant,sanitizers) \
	CFLAGS='-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all'

# Benchmarks and fuzz targets too, so that they cannot rot unseen.
objects: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/*/*.c))
test-programs: $(PROGRAM) $(TESTS) objects

check-warnings:
	$(MAKE) $(call variant,gcc) CC=gcc CFLAGS='-O2 -Werror' CPPFLAGS=-D_FORTIFY_SOURCE=2 test-programs

check-clang:
	$(MAKE) $(call variant,clang) CC=clang CFLAGS='-O2 -Werror' test-programs check

check-sanitizers:
	$(SANITIZER_OPTIONS) $(MAKE) $(SANITIZED) check

check-threads:
	$(SANITIZER_OPTIONS) $(MAKE) $(call variant,threads) CFLAGS='-O1 -g -fsanitize=thread' \
		ONLY=test_threads check
	$(SANITIZER_OPTIONS) $(MAKE) $(call variant,threads) CFLAGS='-O1 -g -fsanitize=thread' \
		ONLY=session/ check

# For an x86-64 machine with the i386 libraries. Plain char is made unsigned, as it is on Arm.
check-32bit: $(PROGRAM)
	$(MAKE) $(call variant,32bit) CC='gcc -m32' CFLAGS='-O2 -Werror -funsigned-char' \
		PKG_CONFIG=i686-linux-gnu-pkg-config check
	sh tests/builds/same_seeds.sh $(PROGRAM) $(BUILD)/32bit/cratecrawl

check-reproducible: dist
	MAKE='$(MAKE)' sh tests/builds/reproducible.sh $(TARBALL)

check-random-input:
	EVENTS=100000 $(MAKE) check-sanitizers ONLY=test_random_input
